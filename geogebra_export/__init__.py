"""Turns a draft's scene and facts into one GeoGebra construction, and writes that as a file or as commands."""

from .assembly import construct
from .construction import Construction
from .formats import FORMATS, Format, to_bytes

__all__ = ["FORMATS", "Construction", "Format", "construct", "to_bytes"]
