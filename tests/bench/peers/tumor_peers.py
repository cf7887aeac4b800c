"""WSInfer and TIAToolbox, from a slide to their own result files. Each function runs in a process of its own."""

import json
from pathlib import Path
from typing import Any

from harness import Figures, fastest, timed, versions


def prepare(folder: str, slide: str, detector: str | None, window: int, mpp: float, batches: list[int]) -> Figures:
    """Writes a model in WSInfer's layout: the shipped `detector`, or else a seeded ResNet34.

    Returns the form of the network and the batch size at which PyTorch runs it soonest.
    """
    import torch
    import torchvision
    import twins

    torch.manual_seed(0)
    if detector:
        network = twins.Detector(Path(detector))
    else:
        patches = twins.random_patches(slide, window, 12)
        network = twins.calibrated(torchvision.models.resnet34(num_classes=2), patches)
        with torch.no_grad():
            # Probabilities that all lay near one value would agree whatever was computed.
            logits = network(twins.normalized(patches))
            scale = 1.5 / logits.diff().std()
            network.fc.weight *= scale
            network.fc.bias.sub_(logits.mean(0)).mul_(scale)
        twins.save_weights(network, Path(folder) / "model.safetensors")
    config = {
        "spec_version": "1.0",
        "architecture": "resnet34",
        "num_classes": 2,
        "class_names": ["Other", "Tumor"],
        "patch_size_pixels": window,
        "spacing_um_px": mpp,
        "transform": [
            {"name": "Resize", "arguments": {"size": window}},
            {"name": "ToTensor"},
            {"name": "Normalize", "arguments": {"mean": twins.MEAN, "std": twins.DEVIATION}},
        ],
    }
    (Path(folder) / "config.json").write_text(json.dumps(config))

    tried = []
    with torch.no_grad():
        for form, module in [("speedup", network), ("channels_last", twins.ChannelsLast(network).eval())]:
            torch.jit.trace(module, torch.zeros(1, 3, window, window)).save(Path(folder) / f"{form}.pt")
            loaded = load_network(folder, form)
            for batch in batches:
                pixels = torch.randn(batch, 3, window, window)
                loaded(pixels)
                times = timed(lambda: [loaded(pixels) for _ in range(max(batches) // batch)])  # noqa: B023
                tried.append({**times, "settings": {"form": form, "batch": batch}})
    return fastest(tried)


def load_network(folder: str, form: str) -> Any:  # noqa: ANN401
    """The form "speedup" is what WSInfer's option of that name makes: a frozen graph on oneDNN's own layouts."""
    import torch

    network = torch.jit.load(Path(folder) / f"{form}.pt").eval()
    return torch.jit.optimize_for_inference(torch.jit.freeze(network)) if form == "speedup" else network


def wsinfer(job: Figures | None = None) -> Figures:
    """`wsinfer run`. With no job it only starts."""
    import wsinfer_zoo.client

    # It would download its list of models at every start, even for a model from a file.
    wsinfer_zoo.client.load_registry = lambda: wsinfer_zoo.client.ModelRegistry({})
    from wsinfer.cli.cli import cli

    if job:
        options = {
            "wsi-dir": Path(job["slide"]).parent,
            "results-dir": job["out"],
            "config": Path(job["model"]) / "config.json",
            "model-path": Path(job["model"]) / f"{job['form']}.pt",
            "batch-size": job["batch"],
            "num-workers": job["workers"],
            "patch-overlap-ratio": 1 - job["stride"] / job["window"],
        }
        speedup = "--speedup" if job["form"] == "speedup" else "--no-speedup"
        cli(["run", speedup, *(f"--{name}={value}" for name, value in options.items())], standalone_mode=False)
    return {"versions": versions("wsinfer", "torch", "openslide-python")}


def wsinfer_answers(job: Figures) -> Figures:
    """Rows of a window's corner, in the model's pixels, and its probability."""
    import pandas

    table = pandas.read_csv(Path(job["out"]) / "model-outputs-csv" / "slide.csv")
    scale = job["window"] / table.width
    return {"rows": list(zip(table.minx * scale, table.miny * scale, table.prob_Tumor, strict=True))}


def tiatoolbox(job: Figures | None = None) -> Figures:
    """Its PatchPredictor on a whole slide. With no job it only starts."""
    import torch
    from tiatoolbox.models.engine.patch_predictor import PatchPredictor
    from tiatoolbox.models.models_abc import ModelABC

    class Classifier(ModelABC):
        def __init__(self, folder: str, form: str) -> None:
            super().__init__()
            self.network = load_network(folder, form)
            self.layout = torch.channels_last if form == "channels_last" else torch.contiguous_format
            values = json.loads((Path(folder) / "config.json").read_text())["transform"][-1]["arguments"]
            self.mean, self.deviation = 255 * torch.tensor(values["mean"]), 255 * torch.tensor(values["std"])

        def forward(self, pixels: torch.Tensor) -> torch.Tensor:
            batch = pixels.float().sub_(self.mean).div_(self.deviation).permute(0, 3, 1, 2)
            return self.network(batch.contiguous(memory_format=self.layout)).softmax(1)

        @staticmethod
        def infer_batch(model: torch.nn.Module, batch_data: torch.Tensor, device: str) -> object:
            with torch.no_grad():
                return model(batch_data).numpy()

        @staticmethod
        def postproc(image: torch.Tensor) -> object:
            return image.argmax(axis=-1)

    if job:
        engine = PatchPredictor(Classifier(job["model"], job["form"]), job["batch"], job["workers"], verbose=False)
        engine.run(
            [Path(job["slide"])],
            patch_mode=False,
            input_resolutions=[{"units": "mpp", "resolution": job["mpp"]}],
            patch_input_shape=(job["window"], job["window"]),
            stride_shape=(job["stride"], job["stride"]),
            # Its Otsu mask would drop the paler half of a slide that is all tissue.
            auto_get_mask=False,
            save_dir=Path(job["out"]),
            output_type="zarr",
            return_probabilities=True,
        )
    return {"versions": versions("tiatoolbox", "torch", "openslide-python")}


def tiatoolbox_answers(job: Figures) -> Figures:
    import zarr

    stored = zarr.open(Path(job["out"]) / "slide.zarr", mode="r")
    pairs = zip(stored["coordinates"][:].tolist(), stored["probabilities"][:].tolist(), strict=True)
    return {"rows": [(bounds[0], bounds[1], probabilities[1]) for bounds, probabilities in pairs]}
