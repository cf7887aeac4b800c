"""Varies images as other laboratories and scanners would. All are [image, channel, row, column] from 0 to 1.

Nothing here waits for the device, so that a GPU is never left idle.
"""

import math
from functools import cache

import torch
from torch import Tensor
from torch.nn import functional

# Optical densities of haematoxylin, eosin and DAB, one to a column (Ruifrok and Johnston, 2001).
STAINS = ((0.65, 0.07, 0.27), (0.70, 0.99, 0.57), (0.29, 0.11, 0.78))
UNMIX = tuple(map(tuple, torch.tensor(STAINS).inverse().tolist()))
TO_YCC = ((0.299, 0.587, 0.114), (-0.1687, -0.3313, 0.5), (0.5, -0.4187, -0.0813))
TO_RGB = ((1.0, 0.0, 1.402), (1.0, -0.3441, -0.7141), (1.0, 1.772, 0.0))
DCT = tuple(
    tuple(math.cos((2 * x + 1) * u * math.pi / 16) / (2 if u else math.sqrt(8)) for x in range(8)) for u in range(8)
)
# What blue, green, black and red markers let through.
INKS = ((0.1, 0.3, 0.75), (0.1, 0.55, 0.35), (0.12, 0.12, 0.13), (0.92, 0.08, 0.1))


@cache
def constant(values: tuple[tuple[float, ...], ...], device: torch.device) -> Tensor:
    return torch.tensor(values, device=device)


def uniform(like: Tensor, low: float, high: float, *shape: int) -> Tensor:
    """One draw, or one array of `shape`, for each image."""
    return torch.empty(len(like), *(shape or (1, 1, 1)), device=like.device).uniform_(low, high)


def sometimes(chance: float, changed: Tensor, images: Tensor) -> Tensor:
    return torch.where(uniform(images, 0, 1) < chance, changed, images)


def mixed(matrix: Tensor, images: Tensor) -> Tensor:
    return (matrix @ images.flatten(2)).view(images.shape)


def sampling_offsets(like: Tensor, side: int, zoom: float) -> Tensor:
    """[image, row, column, xy] from a centre. A third are quarter turns that keep the pixels as they were scanned."""
    free = (uniform(like, 0, 1, 1, 1) < 2 / 3).float()
    angle = (uniform(like, 0, 4, 1, 1).floor() + free * uniform(like, 0, 1, 1, 1)) * math.pi / 2
    scale = (free * uniform(like, -zoom, zoom, 1, 1)).exp()
    steps = torch.arange(side, device=like.device) - (side - 1) / 2
    x = steps[None, None, :] * scale * torch.where(uniform(like, 0, 1, 1, 1) < 0.5, -1.0, 1.0)
    y = steps[None, :, None] * scale
    turned = torch.stack([x * angle.cos() - y * angle.sin(), x * angle.sin() + y * angle.cos()], 3)
    return turned + uniform(like, -2.5, 2.5, 1, 1, 2).round() + free[..., None] * uniform(like, -0.5, 0.5, 1, 1, 2)


def blurred(images: Tensor, sigma: Tensor) -> Tensor:
    places = torch.arange(images.shape[-1], device=images.device)
    kernel = (-((places[:, None] - places) ** 2) / (2 * sigma**2)).softmax(-1)
    return kernel @ images @ kernel.mT


def restained(images: Tensor, strength: float) -> Tensor:
    reach = strength * uniform(images, 0.2, 1, 1, 1)
    amounts = (reach * (uniform(images, -0.45, 0.45, 1, 1) + uniform(images, -0.45, 0.45, 1, 3))).exp()
    stains = (constant(STAINS, images.device) + reach * uniform(images, -0.15, 0.15, 3, 3)) * amounts
    density = mixed(stains @ constant(UNMIX, images.device), -(images + 1 / 255).log()).clamp(min=0)
    reach = reach[..., None]
    density = density ** (reach * uniform(images, -0.25, 0.25)).exp()
    images = (reach * uniform(images, -0.07, 0.04, 3, 1, 1) - density).exp() - 1 / 255
    grey = images.mean(1, keepdim=True)
    return (grey + (images - grey) * (reach * uniform(images, -0.6, 0.4)).exp()).clamp(0, 1)


def compressed(images: Tensor) -> Tensor:
    """JPEG's losses at qualities from about 30 to 95, with colour at half the resolution."""
    ycc = mixed(constant(TO_YCC, images.device), images)
    chroma = functional.interpolate(functional.avg_pool2d(ycc[:, 1:], 2), scale_factor=2, mode="bilinear")
    blocks = torch.cat([ycc[:, :1], chroma], 1).unfold(2, 8, 8).unfold(3, 8, 8)
    frequency = torch.arange(8, device=images.device)
    steps = (10 + 7.5 * (frequency[:, None] + frequency)) / 255 * uniform(images, -2.3, 0.5, 1, 1, 1, 1, 1).exp()
    dct = constant(DCT, images.device)
    spectrum = (torch.einsum("uy,ncrkyx,vx->ncrkuv", dct, blocks, dct) / steps).round() * steps
    ycc = torch.einsum("uy,ncrkuv,vx->ncrykx", dct, spectrum, dct).reshape(images.shape)
    return mixed(constant(TO_RGB, images.device), ycc)


def rescanned(images: Tensor) -> Tensor:
    """Softer or sharper, noisier, compressed. Resampling by part of a pixel is such a softening."""
    soft = blurred(images, uniform(images, 0.4, 1.3))
    images = sometimes(0.75, images.lerp(soft, uniform(images, -1.2, 2).clamp(max=1)), images)
    images = images + torch.randn_like(images) * uniform(images, -0.02, 0.025).clamp(min=0)
    return sometimes(0.4, compressed(images.clamp(0, 1)), images).clamp(0, 1)


def artefacts(images: Tensor) -> Tensor:
    """Glass, pen over glass or tissue, and tissue far out of focus."""
    cloud = functional.interpolate(uniform(images, 0.7, 1.3, 1, 6, 6), images.shape[2:], mode="bicubic")
    ink = constant(INKS, images.device)[torch.randint(len(INKS), (len(images),), device=images.device)]
    ground = sometimes(0.4, uniform(images, 0.8, 1).expand_as(images), images)
    inked = ground * ink[..., None, None] ** (cloud * uniform(images, 0.8, 1.5))
    return sometimes(0.55, inked, blurred(ground, uniform(images, 3.5, 9)))
