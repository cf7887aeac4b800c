"""Writes timm_features.json: timm's pooled fp32 features for an image that the C++ test builds in the same way.

Needs PyTorch and timm.
"""

import json
from pathlib import Path

import timm
import torch

SIDE = 224


def pattern() -> torch.Tensor:
    y, x, channel = torch.meshgrid(torch.arange(SIDE), torch.arange(SIDE), torch.arange(3), indexing="ij")
    return (x * x // 7 + y * (5 + 2 * channel) + x * y // 11) % 256


def features(name: str) -> list[float]:
    model = timm.create_model(name, pretrained=True, num_classes=0).eval()
    mean, deviation = (torch.tensor(model.pretrained_cfg[key]) for key in ("mean", "std"))
    with torch.no_grad():
        pooled = model(((pattern() / 255 - mean) / deviation).permute(2, 0, 1).unsqueeze(0))[0]
    return [round(value, 6) for value in pooled.tolist()]


if __name__ == "__main__":
    reference = {f"timm/{name}": features(name) for name in ("resnet18.a1_in1k", "resnet50.a1_in1k")}
    Path(__file__).with_suffix(".json").write_text(json.dumps(reference, separators=(",", ":")) + "\n")
