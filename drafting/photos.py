"""Makes any picture of a problem fit to send: upright, opaque, of a modest size, and with no metadata."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from ..dsl import TwdError

_MOST_BYTES = 50_000_000
_LONGEST_SIDE = 2048
_MOST_SENT_BYTES = 450_000
# Each a longest side and a quality. Small print suffers more from fewer pixels than from a lower quality.
_EVER_SMALLER = ((_LONGEST_SIDE, 85), (_LONGEST_SIDE, 70), (_LONGEST_SIDE, 50), (1536, 50), (1024, 50))
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")


def read_image(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise TwdError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
    if len(data) > _MOST_BYTES:
        raise TwdError(f"{path} is larger than {_MOST_BYTES:,} bytes")
    return prepared(data)


def prepared(data: bytes) -> bytes:
    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as original:
            lossy, image = original.format in ("JPEG", "MPO"), ImageOps.exif_transpose(original)
            # Pillow would clip a 16-bit grey scan to white.
            image = (image.point(lambda level: level / 256) if image.mode.startswith("I") else image).convert("RGBA")
    except Image.DecompressionBombError:
        raise TwdError("the image has too many pixels") from None
    except (OSError, ValueError, SyntaxError):
        raise TwdError(f"the image is damaged, or is none of {', '.join(_FORMATS)}") from None
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    page = Image.new("RGB", image.size, "white")
    page.paste(image, mask=image)
    page.save(output := BytesIO(), "jpeg" if lossy else "png", quality=92)
    return output.getvalue()


def compact(data: bytes) -> bytes:
    """A prepared photo or a figure, as a JPEG of about `_MOST_SENT_BYTES` if it is larger than that."""
    if len(data) <= _MOST_SENT_BYTES:
        return data
    image = Image.open(BytesIO(data)).convert("RGB")
    for side, quality in _EVER_SMALLER:
        image.thumbnail((side, side))
        image.save(output := BytesIO(), "jpeg", quality=quality)
        if output.tell() <= _MOST_SENT_BYTES:
            break
    return output.getvalue()


def image_format(data: bytes) -> str:
    """Of a prepared photo or a figure."""
    return "png" if data.startswith(b"\x89PNG") else "jpeg"
