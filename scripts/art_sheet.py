"""Writes a contact sheet of the card art to docs/images/cards.png."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from bot.art import pictures
from bot.art.suits import DARK_SUITS, SUITS

TARGET = Path(__file__).resolve().parent.parent / "docs" / "images" / "cards.png"
DARK, LIGHT = "#313338", "#ffffff"
COLUMNS = 21
WIDTH = 1384
MARGIN = 12
BARREL = ("blaster", "slot-full", "slot-empty", "slot-full", "slot-fired", "blast")


def panel(size: int, gap: int, background: str, width: int) -> Image.Image:
    """All the pictures at one size: a row for each colour, the animations, then the rest and the blaster."""
    rows = [[key for key in pictures() if key.startswith(f"{colour}-")] + [colour] for colour in SUITS | DARK_SUITS]
    rows.append([key for key, picture in pictures().items() if picture.animated and key not in BARREL])
    rows.append([key for key in pictures() if not any(key in row for row in (*rows, BARREL))])
    step = size + gap
    last = (len(rows) - 1) * step
    spots = [(key, x * step, y * step) for y, row in enumerate(rows) for x, key in enumerate(row)]
    spots += [(key, (len(rows[-1]) + 1) * step + n * size, last) for n, key in enumerate(BARREL)]
    image = Image.new("RGBA", (width, last + size + 2 * MARGIN), background)
    left = (width - COLUMNS * step + gap) // 2
    for key, x, y in spots:
        picture = Image.open(BytesIO(pictures()[key].data)).convert("RGBA")
        image.alpha_composite(picture.resize((size, size), Image.Resampling.HAMMING), (left + x, MARGIN + y))
    return image


def sheet() -> Image.Image:
    """The art large, and below it at button size on the light theme and in greyscale."""
    large = panel(60, 5, DARK, WIDTH)
    light = panel(20, 8, LIGHT, WIDTH // 2)
    grey = panel(20, 8, DARK, WIDTH // 2).convert("L")
    image = Image.new("RGB", (WIDTH, large.height + light.height))
    image.paste(large)
    image.paste(light, (0, large.height))
    image.paste(grey, (WIDTH // 2, large.height))
    return image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1)  # a palette keeps the file small


if __name__ == "__main__":
    TARGET.parent.mkdir(parents=True, exist_ok=True)
    sheet().save(TARGET, optimize=True)
    print(f"{TARGET}: {TARGET.stat().st_size:,} bytes")
