from importlib.metadata import version
from typing import Any

import numpy as np
from PIL.Image import Image

from ...api.extras import needs_extra
from ..canvas import grey

# Equal images have an infinite ratio, which would swallow any mean.
_CAP = 100.0


def score(prediction: Image, reference: Image) -> float:
    with np.errstate(divide="ignore"):
        return min(float(_function()(grey(reference), grey(prediction), data_range=255)), _CAP)


def signature() -> str:
    _function()
    return f"scikit-image|grey|data_range:255|cap:{_CAP:g}dB|version:{version('scikit-image')}"


def _function() -> Any:
    with needs_extra("eval", "PSNR"):
        from skimage.metrics import peak_signal_noise_ratio
    return peak_signal_noise_ratio
