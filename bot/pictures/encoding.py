"""A finished picture as the bytes of a file."""

from io import BytesIO

from PIL import Image


def as_png(picture: Image.Image) -> bytes:
    """A palette leaves a third as much to compress, and a sample of the pixels will choose it."""
    sample = picture.resize((picture.width // 4, picture.height // 4), Image.Resampling.NEAREST)
    palette = sample.quantize(method=Image.Quantize.FASTOCTREE)
    png = BytesIO()
    picture.quantize(palette=palette, dither=Image.Dither.NONE).save(png, "PNG", compress_level=2)
    return png.getvalue()


def as_jpeg(picture: Image.Image) -> bytes:
    """For one with a GM's painting in it, which a palette would band and PNG be slow to pack."""
    jpeg = BytesIO()
    picture.save(jpeg, "JPEG", quality=88)
    return jpeg.getvalue()
