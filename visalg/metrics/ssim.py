from importlib.metadata import version
from typing import Any

from PIL.Image import Image

from ...api.extras import needs_extra
from ..canvas import grey

# Those of Wang et al. (2004).
_SETTINGS = {"data_range": 255, "gaussian_weights": True, "sigma": 1.5, "use_sample_covariance": False}


def score(prediction: Image, reference: Image) -> float:
    return 100 * float(_function()(grey(reference), grey(prediction), **_SETTINGS))


def signature() -> str:
    _function()
    settings = "|".join(f"{name}:{value}" for name, value in _SETTINGS.items())
    return f"scikit-image|grey|{settings}|version:{version('scikit-image')}"


def _function() -> Any:
    with needs_extra("eval", "SSIM"):
        from skimage.metrics import structural_similarity
    return structural_similarity
