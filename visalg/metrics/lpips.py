"""A distance, so lower is better."""

import warnings
from functools import cache
from importlib.metadata import version
from typing import Any

import numpy as np
from PIL.Image import Image

from ...api.extras import needs_extra
from ...dsl import TwdError

WORST = 100.0
# torchvision's ImageNet weights, on which LPIPS was calibrated, as the Hugging Face hub serves them.
_WEIGHTS = "timm/vgg16.tv_in1k"
_SIZE = (256, 128)


def score(prediction: Image, reference: Image) -> float:
    model = _model()
    import torch

    pixels = np.stack([np.asarray(image.resize(_SIZE)) for image in (prediction, reference)])
    pair = torch.from_numpy(pixels).permute(0, 3, 1, 2) / 255
    with torch.inference_mode():
        return 100 * float(model(pair[:1], pair[1:], normalize=True))


def signature() -> str:
    _model()
    return f"lpips|net:vgg|weights:{_WEIGHTS}|rgb|size:{_SIZE[0]}x{_SIZE[1]}|version:{version('lpips')}"


@cache
def _model() -> Any:
    with needs_extra("lpips", "LPIPS"):
        from huggingface_hub import hf_hub_download
        from lpips import LPIPS
        from safetensors import safe_open
    try:
        path = hf_hub_download(_WEIGHTS, "model.safetensors")
    except OSError as error:
        raise TwdError(f"cannot fetch the weights for LPIPS, {_WEIGHTS}: {error}") from None
    # lpips asks torchvision for its network in a way that is deprecated.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        model = LPIPS(net="vgg", pnet_rand=True, verbose=False)
    with safe_open(path, "pt") as weights:
        # Its "slice3.10.bias" is VGG's "features.10.bias".
        layers = {name: weights.get_tensor(f"features.{name.partition('.')[2]}") for name in model.net.state_dict()}
    model.net.load_state_dict(layers)
    return model
