from ..dsl.budget import THOROUGH, budgeted
from ..geogebra_export import Construction, construct, to_bytes
from .loader import Source, load


def export(draft: Source, format: str = "ggb") -> bytes:
    """Returns the GeoGebra model as a `ggb` file, as a `script` of commands, or as one `line` to paste.

    A draft that is faulty or unsolved becomes a static drawing. Raises `DraftError` for one that is invalid.
    """
    return to_bytes(construction_of(draft), format)


@budgeted(THOROUGH)
def construction_of(draft: Source) -> Construction:
    loaded = load(draft)
    return construct(loaded.analysis, loaded.figure(), faulty=loaded.verdict().status == "failed")
