"""Encodes drawings as files that Discord accepts, each with a digest of its pixels."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO

from PIL import Image

_CLEAR = 63  # the last of a GIF frame's 64 palette entries


@dataclass(frozen=True, slots=True)
class Picture:
    """A PNG, or a GIF if animated. The digest ignores the encoding, so a new compressor forces no re-upload."""

    data: bytes = field(repr=False)
    animated: bool
    digest: str


def still(image: Image.Image) -> Picture:
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)  # the files are tiny anyway, and start-up waits for them
    return Picture(file.getvalue(), animated=False, digest=_digest([image]))


def animation(frames: Sequence[Image.Image], frame_ms: int) -> Picture:
    first, *rest = (_indexed(frame) for frame in frames)
    file = BytesIO()
    # Disposal 2 wipes each frame; otherwise it would show through the next one's transparent parts.
    first.save(
        file,
        "GIF",
        save_all=True,
        append_images=rest,
        duration=frame_ms,
        loop=0,
        disposal=2,
        transparency=_CLEAR,
        optimize=False,
    )
    return Picture(file.getvalue(), animated=True, digest=_digest(frames))


def banner(image: Image.Image, photos: bool = False) -> bytes:
    """A large opaque picture as a PNG; a palette makes it small and quick to compress."""
    image = image.convert("RGB")
    if photos:
        # The octree leaves bands in a photo. Median cut does not, but is quick enough only on a sample.
        sample = image.resize((image.width // 6, image.height // 6), Image.Resampling.NEAREST)
        indexed = image.quantize(palette=sample.quantize(256, Image.Quantize.MEDIANCUT), dither=Image.Dither.NONE)
    else:
        indexed = image.quantize(256, Image.Quantize.FASTOCTREE)
    file = BytesIO()
    indexed.save(file, "PNG", compress_level=4)
    return file.getvalue()


def _indexed(frame: Image.Image) -> Image.Image:
    indexed = frame.convert("RGB").quantize(_CLEAR, Image.Quantize.FASTOCTREE)
    indexed.putpalette([*(indexed.getpalette() or []), *[0] * 3 * (_CLEAR + 1)][: 3 * (_CLEAR + 1)])
    # A GIF pixel is either solid or clear.
    indexed.paste(_CLEAR, mask=frame.getchannel("A").point([255] * 128 + [0] * 128))
    return indexed


def _digest(frames: Sequence[Image.Image]) -> str:
    return hashlib.sha256(b"".join(frame.tobytes() for frame in frames)).hexdigest()[:6]
