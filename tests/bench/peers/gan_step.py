"""One AC-GAN step of the `paper` preset, with data loading, against the same step in eager PyTorch."""

import json
import math
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np
from harness import Bench, Figures, attempt, compared, fastest, say, timed, versions

SLIDE_MPP = 0.499
MODEL_MPP = 0.49
WINDOW = 128
# Of labelled, of unlabelled and of generated patches.
BATCH = 32
CLASSES = 8
NOISE = 64
WARM_UP = 2


def eager(slide: str, steps: int) -> Figures:
    """As ours, both networks learn from one pass over the generated patches, and a thread reads the next batch."""
    import openslide
    import torch
    from PIL import Image
    from torch import nn
    from torch.nn import functional
    from torch.nn.utils import parametrizations, parametrize

    reader = openslide.OpenSlide(slide)
    reader.set_cache(openslide.OpenSlideCache(100 << 20))
    random = np.random.default_rng(0)
    side = round(WINDOW * MODEL_MPP / SLIDE_MPP)

    def read() -> torch.Tensor:
        corners = random.integers(0, min(reader.dimensions) - side, (2 * BATCH, 2)).tolist()
        regions = (reader.read_region(corner, 0, (side, side)).convert("RGB") for corner in corners)
        patches = [np.asarray(region.resize((WINDOW, WINDOW), Image.Resampling.BILINEAR)) for region in regions]
        return torch.from_numpy(np.stack(patches))

    def measure(layout: torch.memory_format) -> Figures:
        trunk, decoder = nn.Sequential(), nn.Sequential()
        for inputs, outputs in [(3, 32), (32, 64), (64, 128), (128, 256), (256, 256)]:
            trunk.extend([nn.Conv2d(inputs, outputs, 4, 2), nn.ReLU(inplace=True)])
        for inputs, outputs in [(128, 128), (128, 64), (64, 32), (32, 16)]:
            doubling = nn.ConvTranspose2d(inputs, outputs, 4, 2, 1, bias=False)
            decoder.extend([doubling, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)])
        decoder.extend([nn.ConvTranspose2d(16, 3, 4, 2, 1), nn.Tanh()])
        source, classes = nn.Conv2d(256, 1, 2), nn.Conv2d(256, CLASSES, 2)
        projection = nn.Linear(NOISE + CLASSES, 4 * 4 * 128, bias=False)
        shapes = [list(layer.weight.shape) for layer in [*trunk[::2], classes]]
        discriminator = nn.ModuleList([trunk, source, classes]).to(memory_format=layout)
        generator = nn.ModuleList([projection, decoder]).to(memory_format=layout)
        for layer in [*trunk[::2], source]:
            parametrizations.spectral_norm(layer)
        optimizer = torch.optim.Adam(
            [*discriminator.parameters(), *generator.parameters()], 1e-4, (0.5, 0.999), fused=True
        )
        labels = torch.arange(BATCH) % 2
        losses: list[float] = []

        def step(pixels: torch.Tensor) -> None:
            turned = pixels.permute(0, 3, 1, 2).rot90(len(losses) % 4, (2, 3))
            real = turned.float().sub_(127.5).div_(127.5).contiguous(memory_format=layout)
            code = torch.cat([torch.randn(BATCH, NOISE), 4 * functional.one_hot(labels, CLASSES)], 1)
            fake = decoder(projection(code).relu().view(BATCH, 128, 4, 4).contiguous(memory_format=layout))
            with parametrize.cached():
                of_real, of_fake = trunk(real), trunk(fake)
                real_source, fake_source = source(of_real), source(of_fake)
            real_class = functional.cross_entropy(classes(of_real[:BATCH]).flatten(1), labels)
            fake_class = functional.cross_entropy(classes(of_fake).flatten(1), labels)
            loss = functional.softplus(-real_source).mean() + functional.softplus(fake_source).mean()
            loss = loss + real_class + fake_class
            generator_loss = functional.softplus(-fake_source).mean() + fake_class
            generator_loss.backward(inputs=list(generator.parameters()), retain_graph=True)
            loss.backward(inputs=list(discriminator.parameters()))
            optimizer.step()
            optimizer.zero_grad()
            losses.append(loss.item())

        ahead: Future[torch.Tensor]

        def train(count: int) -> None:
            nonlocal ahead
            for _ in range(count):
                pixels, ahead = ahead.result(), pool.submit(read)
                step(pixels)

        with ThreadPoolExecutor(1) as pool:
            ahead = pool.submit(read)
            train(WARM_UP)
            times = timed(lambda: train(steps))
        each = {name: seconds / steps for name, seconds in times.items()}
        return {**each, "settings": {"layout": str(layout)}, "shapes": shapes, "first_loss": losses[0]}

    tried = [measure(layout) for layout in (torch.channels_last, torch.contiguous_format)]
    return {**fastest(tried), "versions": versions("torch", "openslide-python")}


def outlined_table(folder: Path, slide: Path, side: int) -> Path:
    """Calls one half of the slide TC+ and the other TC-."""
    halves = [
        {
            "type": "Feature",
            "properties": {"classification": {"name": name}},
            "geometry": {"type": "Polygon", "coordinates": [[[x, 0], [end, 0], [end, side], [x, side], [x, 0]]]},
        }
        for name, x, end in [("TC+", 0, side // 2), ("TC-", side // 2, side)]
    ]
    (folder / "halves.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": halves}))
    (folder / "slide.svs").symlink_to(slide)
    (folder / "slides.csv").write_text("patient,slide,annotations\n1,slide.svs,halves.geojson\n")
    return folder / "slides.csv"


def shapes_in(model: Path) -> list[list[int]]:
    data = (model / "model.safetensors").read_bytes()
    header = json.loads(data[8 : 8 + int.from_bytes(data[:8], "little")])
    return [header[f"{name}.weight"]["shape"] for name in ("conv1", "conv2", "conv3", "conv4", "conv5", "cells")]


def compare(bench: Bench) -> Figures:
    side, steps = bench.sized(10020, 10020, 1400), bench.sized(30, 10, 2)
    slide, folder = bench.slide(side, "ihc"), bench.new_folder()
    table = outlined_table(folder, slide, side)
    say("  ImmunoSlide")
    # The difference between two trainings leaves out starting, warming up and saving.
    (short_times, short), (long_times, long) = (
        bench.cli(
            "train", "tps", "--slides", table, "--preset", "paper", "--steps", count, "--out", folder / str(count)
        )
        for count in (WARM_UP, WARM_UP + steps)
    )
    ours = {
        "seconds": (long["seconds"] - short["seconds"]) / steps,
        "cpu_seconds": (long_times["cpu_seconds"] - short_times["cpu_seconds"]) / steps,
        "first_loss": long["curves"]["Loss/Discriminator"][0][1],
    }

    def against() -> Figures:
        say("  eager PyTorch")
        peer = bench.peer(eager, slide=slide, steps=steps)[1]
        same_layers = peer.pop("shapes") == shapes_in(folder / str(WARM_UP))
        return compared(peer, ours, same_layers and math.isclose(peer["first_loss"], ours["first_loss"], rel_tol=0.05))

    peer = attempt(against)
    work = f"one step on {BATCH} labelled, {BATCH} unlabelled and {BATCH} generated patches"
    return {"work": work, "ours": ours, "peers": {"pytorch": peer}, "ratio": peer.get("ratio")}


def memory(bench: Bench) -> Figures:
    """The paper's set: 180,000 labelled patches on 15 slides, and 400,000 unlabelled ones on 225."""
    side, count, steps = 2600, bench.sized(225, 225, 16), bench.sized(40, 20, 2)
    slide, folder = bench.slide(side, "ihc"), bench.new_folder()
    table = outlined_table(folder, slide, 2200)
    rows = ["patient,slide,annotations,role"]
    for number in range(count):
        # Equal files would count as one slide.
        (folder / f"{number}.svs").write_bytes(slide.read_bytes() + bytes(number))
        rows.append(f"{number},{number}.svs," + ("halves.geojson,train" if number < 15 else ",unlabelled"))
    table.write_text("\n".join(rows))
    options = ["--preset", "paper", "--steps", steps, "--out", folder / "model"]
    times, summary = bench.cli("train", "tps", "--slides", table, *options)
    patches = f"{sum(summary['training_cells'].values()):,} labelled and {summary['unlabelled_patches']:,} unlabelled"
    return {**times, "text": f"gan_memory: {times['peak_mb']:.0f} MB at most in {steps} steps on {patches} patches"}
