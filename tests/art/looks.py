"""How a picture appears on a player's screen."""

from io import BytesIO

from PIL import Image, ImageChops, ImageSequence

from bot.art import pictures

COLOURS = ("red", "yellow", "green", "blue")
DARK_COLOURS = ("pink", "teal", "orange", "purple")
THEMES = {"dark": "#313338", "light": "#ffffff"}
BUTTONS = {"grey": "#4e5058", "blurple": "#5865f2", "red": "#da373c", "green": "#248046"}


def frames(key: str) -> list[Image.Image]:
    return [frame.convert("RGBA") for frame in ImageSequence.Iterator(Image.open(BytesIO(pictures()[key].data)))]


def on_button(key: str, background: str) -> Image.Image:
    image = frames(key)[0]
    flat = Image.alpha_composite(Image.new("RGBA", image.size, background), image)
    return flat.convert("RGB").resize((20, 20), Image.Resampling.LANCZOS)


def differing_pixels(one: Image.Image, other: Image.Image) -> int:
    """Counts the pixels that are at least 48 of 255 grey levels apart."""
    return sum(ImageChops.difference(one.convert("L"), other.convert("L")).histogram()[48:])


def luminances(image: Image.Image) -> list[float]:
    """Each pixel's relative luminance, as WCAG defines it."""
    values = (byte / 255 for byte in image.convert("RGB").tobytes())
    linear = [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in values]
    return [0.2126 * linear[n] + 0.7152 * linear[n + 1] + 0.0722 * linear[n + 2] for n in range(0, len(linear), 3)]


def luminance(colour: str) -> float:
    return luminances(Image.new("RGB", (1, 1), colour))[0]


def contrast(one: float, other: float) -> float:
    return (max(one, other) + 0.05) / (min(one, other) + 0.05)
