"""The detector's network in PyTorch, as core/nn/torch/network.cpp builds it, and its files."""

import hashlib
import json
import struct
from pathlib import Path

import torch
from data import MPP, WINDOW
from torch import Tensor
from torch.nn import functional

Weights = dict[str, Tensor]

MEAN = (0.485, 0.456, 0.406)
STD = (0.229, 0.224, 0.225)
TYPES = {"F32": torch.float32, "F16": torch.float16}


def read_weights(folder: Path) -> Weights:
    content = (folder / "model.safetensors").read_bytes()
    start = 8 + struct.unpack("<Q", content[:8])[0]
    weights = {}
    for name, entry in json.loads(content[8:start]).items():
        if entry.get("dtype") in TYPES:
            first, last = (start + offset for offset in entry["data_offsets"])
            values = torch.frombuffer(bytearray(content[first:last]), dtype=TYPES[entry["dtype"]])
            weights[name] = values.view(entry["shape"]).float()
    return weights


def from_encoder(folder: Path, device: str) -> Weights:
    """A timm ResNet's first three stages, under a new classifier."""
    weights = {name: array for name, array in read_weights(folder).items() if not name.startswith(("layer4", "fc"))}
    weights["cells.weight"] = 0.01 * torch.randn(2, len(weights["layer3.0.downsample.0.weight"]), 1, 1)
    weights["cells.bias"] = torch.zeros(2)
    for name, array in weights.items():
        laid_out = array.contiguous(memory_format=torch.channels_last) if array.dim() == 4 else array
        weights[name] = laid_out.to(device).requires_grad_("running" not in name)
    return weights


def cell_logits(weights: Weights, images: Tensor, training: bool = False) -> Tensor:
    """[image, class, row, column] for RGB from 0 to 1."""

    def unit(x: Tensor, convolution: str, norm: str, stride: int = 1) -> Tensor:
        kernel = weights[f"{convolution}.weight"]
        x = functional.conv2d(x, kernel, stride=stride, padding=kernel.shape[-1] // 2)
        parts = (weights[f"{norm}.{part}"] for part in ("running_mean", "running_var", "weight", "bias"))
        return functional.batch_norm(x, *parts, training)

    x = torch.stack([(images[:, channel] - MEAN[channel]) / STD[channel] for channel in range(3)], 3)
    x = functional.max_pool2d(unit(x.permute(0, 3, 1, 2), "conv1", "bn1", 2).relu(), 3, 2, 1)
    for block in sorted({name[:8] for name in weights if name.startswith("layer")}):
        stride = 2 if block in ("layer2.0", "layer3.0") else 1
        strides = (1, stride, 1) if f"{block}.conv3.weight" in weights else (stride, 1)
        shortcut = f"{block}.downsample"
        residual = unit(x, f"{shortcut}.0", f"{shortcut}.1", stride) if f"{shortcut}.0.weight" in weights else x
        for number, step in enumerate(strides, 1):
            x = unit(x, f"{block}.conv{number}", f"{block}.bn{number}", step)
            x = (x + residual if number == len(strides) else x).relu()
    logits = functional.conv2d(x, weights["cells.weight"], weights["cells.bias"]).float()
    return functional.avg_pool2d(logits[:, :, 2:, 2:].contiguous(), 3, 2)


def log_odds(weights: Weights, images: Tensor, training: bool = False) -> Tensor:
    with torch.autocast("cuda", torch.bfloat16, enabled=images.is_cuda):
        logits = cell_logits(weights, images, training)
    return logits[:, 1] - logits[:, 0]


def write_model(folder: Path, weights: Weights, tumor_fraction: float, training: dict[str, object]) -> None:
    """Kernels are stored in half precision, which halves the file."""
    header, body = {}, b""
    for name, array in sorted(weights.items()):
        kind = "F16" if array.dim() == 4 else "F32"
        content = array.detach().cpu().to(TYPES[kind]).contiguous().numpy().tobytes()
        header[name] = {"dtype": kind, "shape": array.shape, "data_offsets": [len(body), len(body) + len(content)]}
        body += content
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    content = struct.pack("<Q", len(text)) + text + body
    folder.mkdir(parents=True)
    (folder / "model.safetensors").write_bytes(content)

    # The known input of core/model/model.cpp.
    channel, y, x = torch.meshgrid(torch.arange(3), torch.arange(128), torch.arange(128), indexing="ij")
    known = (96 + (x * x // 8 + y * (3 + channel) + x * y // 16) % 144) / 255
    card = {
        "format_version": 1,
        "name": "ImmunoSlide tumour detector",
        "task": "tumor",
        "architecture": "resnet18-3stage",
        "classes": ["Other", "Tumor"],
        "demo": False,
        "licence": "CC-BY-4.0",
        "stain": "H&E",
        "mean": MEAN,
        "std": STD,
        "mpp": MPP,
        "window": WINDOW,
        "trained_on": "breast cancer metastases in lymph nodes, and lung adenocarcinoma",
        "training": training,
        "training_slides": [],
        "tumor_fraction": tumor_fraction,
        "known_output": cell_logits(read_weights(folder), known[None]).flatten().tolist(),
        "weights_sha256": hashlib.sha256(content).hexdigest(),
    }
    (folder / "model.json").write_text(json.dumps(card, indent=2, sort_keys=True) + "\n")
