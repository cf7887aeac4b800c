"""ImmunoSlide's networks in PyTorch, and weights for those of which it ships none."""

from pathlib import Path

import numpy as np
import openslide
import safetensors.torch
import torch
import torchvision
from torch import nn

MEAN = [0.485, 0.456, 0.406]
DEVIATION = [0.229, 0.224, 0.225]


def normalized(pixels: torch.Tensor) -> torch.Tensor:
    """Rows of 8-bit RGB as a channels-last batch."""
    values = pixels.float().sub_(255 * torch.tensor(MEAN)).div_(255 * torch.tensor(DEVIATION))
    return values.permute(0, 3, 1, 2)


def random_patches(slide: str, side: int, count: int) -> torch.Tensor:
    reader = openslide.OpenSlide(slide)
    corners = np.random.default_rng(0).integers(0, min(reader.dimensions) - side, (count, 2)).tolist()
    patches = [np.asarray(reader.read_region(corner, 0, (side, side)).convert("RGB")) for corner in corners]
    return torch.from_numpy(np.stack(patches))


def calibrated(network: nn.Module, patches: torch.Tensor) -> nn.Module:
    """Fits the batch norms of random weights to real patches, so that the outputs depend on the tissue."""
    for name, layer in network.named_modules():
        if isinstance(layer, nn.BatchNorm2d):
            layer.momentum = None
            # A random ResNet with strong branches amplifies rounding error as no trained one does.
            if name.startswith("layer") and "downsample" not in name:
                nn.init.constant_(layer.weight, 0.3)
    with torch.no_grad():
        network.train()(normalized(patches))
    return network.eval()


def save_weights(network: nn.Module, path: Path) -> None:
    safetensors.torch.save_file({name: value.contiguous() for name, value in network.state_dict().items()}, path)


def folded(network: nn.Module) -> nn.Module:
    """With batch norm folded into the convolutions, in channels-last memory."""
    from torch.fx.experimental.optimization import fuse

    return fuse(network.eval()).to(memory_format=torch.channels_last)


class ChannelsLast(nn.Module):
    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = folded(network)

    def forward(self, batch: torch.Tensor) -> torch.Tensor:
        return self.network(batch.contiguous(memory_format=torch.channels_last))


class Detector(nn.Module):
    """The shipped detector on one 160 px window: the logits of its central cell."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        backbone = torchvision.models.resnet18()
        for name in ["conv1", "bn1", "maxpool", "layer1", "layer2", "layer3"]:
            setattr(self, name, getattr(backbone, name))
        self.cells = nn.Conv2d(256, 2, 1)
        self.load_state_dict(safetensors.torch.load_file(folder / "model.safetensors"))
        self.eval()

    def forward(self, batch: torch.Tensor) -> torch.Tensor:
        features = self.layer3(self.layer2(self.layer1(self.maxpool(self.bn1(self.conv1(batch)).relu_()))))
        return self.cells(features)[:, :, 4:7, 4:7].mean((2, 3))


class RegionNetwork(nn.Module):
    """`vgg` on one 128 px window."""

    def __init__(self) -> None:
        super().__init__()
        widths = [3, 32, 64, 128, 256, 256]
        for number in range(1, 6):
            setattr(self, f"conv{number}", nn.Conv2d(widths[number - 1], widths[number], 4, 2, bias=False))
            setattr(self, f"bn{number}", nn.BatchNorm2d(widths[number]))
        self.cells = nn.Conv2d(256, 8, 2)

    def forward(self, batch: torch.Tensor) -> torch.Tensor:
        for number in range(1, 6):
            batch = getattr(self, f"bn{number}")(getattr(self, f"conv{number}")(batch)).relu_()
        return self.cells(batch).flatten(1)
