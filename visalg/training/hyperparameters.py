"""How to train, and the presets."""

from dataclasses import dataclass, fields
from math import inf

from ...dsl import TwdError


@dataclass(frozen=True)
class Hyperparameters:
    """The defaults are the paper's, but for `batch_size`, which it does not give. `steps` overrides `epochs`."""

    epochs: float = 2
    learning_rate: float = 5e-6
    warmup_ratio: float = 0.05
    max_length: int = 5128
    image_tokens: int = 2048
    batch_size: int = 8
    lora_rank: int | None = None
    steps: int | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        for name in (field.name for field in fields(self) if field.name not in ("seed", "warmup_ratio")):
            if (value := getattr(self, name)) is not None and not 0 < value < inf:
                raise TwdError(f"{name.replace('_', ' ')} must be above 0")
        if not 0 <= self.warmup_ratio < 1:
            raise TwdError("warmup ratio must be at least 0, and below 1")
        if not 0 <= self.seed < 2**32:
            raise TwdError("the seed must be at least 0, and below 2^32")


# An adapter barely moves at the rate that suits a whole model.
PRESETS = {"paper": Hyperparameters(), "lora": Hyperparameters(learning_rate=2e-4, lora_rank=16)}
