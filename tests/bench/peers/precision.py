"""What reduced precision does to the answers, on real tissue: this machine's default, and int8, each against fp32."""

import dataclasses
from pathlib import Path

import numpy as np
from encoder import ENCODER
from harness import Bench, Figures, say

SIDE = 192
# Each lung field stands for a slide of this many patches.
PATCHES = 8
LIMITS = {"aipco": 0.005, "tps": 0.5, "tumor": 0.003}


def cut_patches(data: str, folder: str) -> Figures:
    from PIL import Image

    chance = np.random.default_rng(0)
    patches, tumour = [], []
    for path in sorted((Path(data) / "lung" / "img").iterdir()):
        image = np.asarray(Image.open(path).convert("RGB"))
        mask = np.asarray(Image.open(Path(data) / "lung" / "mask" / f"{path.stem}.png"))
        tumour.append(float((mask == 0).mean()))
        corners = chance.integers(0, np.array(image.shape[:2]) - SIDE, (PATCHES, 2))
        patches += [image[y : y + SIDE, x : x + SIDE] for y, x in corners]
    np.stack(patches).tofile(Path(folder) / "pixels")
    return {"labels": [int(share > np.median(tumour)) for share in tumour]}


def encode_int8(weights: str, folder: str) -> Figures:
    """PyTorch's static quantisation, per channel, calibrated on the fields that the head learns from."""
    import safetensors.torch
    import torch
    import torchvision
    import twins
    from torch.ao.quantization import get_default_qconfig_mapping, quantize_fx

    network = torchvision.models.resnet50()
    network.load_state_dict(safetensors.torch.load_file(weights))
    # The mean over the last map stays in fp32, as ours would.
    body = torch.nn.Sequential(*list(network.eval().children())[:-2])
    fields = torch.from_numpy(np.fromfile(Path(folder) / "pixels", np.uint8)).view(-1, PATCHES, SIDE, SIDE, 3)
    with torch.no_grad():
        observed = quantize_fx.prepare_fx(body, get_default_qconfig_mapping("x86"), (twins.normalized(fields[0]),))
        for patches in fields[::2, :2].flatten(0, 1).split(16):
            observed(twins.normalized(patches))
        quantised = quantize_fx.convert_fx(observed)
        features = torch.cat([quantised(twins.normalized(field)).mean((2, 3)) for field in fields])
    features.numpy().tofile(Path(folder) / "int8")
    return {}


def score_changes(folder: str, labels: list[int], kinds: list[str]) -> Figures:
    """A head like the default preset's learns every other field in fp32, and scores the rest in each precision."""
    import torch

    def features(kind: str) -> torch.Tensor:
        values = torch.from_numpy(np.fromfile(Path(folder) / kind, np.float32))
        return values.half().float().view(len(labels), PATCHES, -1)

    torch.manual_seed(0)
    learnt = features("fp32")[::2].flatten(0, 1)
    mean, deviation = learnt.mean(0), learnt.std(0) + 0.1 * learnt.std(0).mean()
    targets = torch.tensor(labels)[::2].repeat_interleave(PATCHES)
    head = torch.nn.Sequential(torch.nn.Linear(len(mean), 64), torch.nn.ReLU(), torch.nn.Linear(64, 2))
    optimiser = torch.optim.SGD(head.parameters(), 1e-3, momentum=0.9, weight_decay=5e-5)
    for _ in range(30):
        for batch in torch.randperm(len(learnt)).split(32):
            optimiser.zero_grad()
            torch.nn.functional.cross_entropy(head((learnt[batch] - mean) / deviation), targets[batch]).backward()
            optimiser.step()
    with torch.no_grad():
        scores = {kind: head((features(kind)[1::2] - mean) / deviation).softmax(2)[..., 1] for kind in kinds}
    exact = scores.pop("fp32")
    cutoff = exact.mean(1).quantile(0.75, interpolation="midpoint")
    return {
        kind: {
            "slide": float((patches - exact).mean(1).abs().max()),
            "patch": float((patches - exact).abs().max()),
            "flips": int(((patches.mean(1) >= cutoff) != (exact.mean(1) >= cutoff)).sum()),
            "of": len(exact),
        }
        for kind, patches in scores.items()
    }


def aipco(default: Bench, exact: Bench) -> Figures:
    folder = default.new_folder()
    weights = default.ours("download", name=ENCODER)["file"]
    labels = default.peer(cut_patches, data=default.machine["data"], folder=folder)[1]["labels"]
    kinds = {"int8"}
    for bench in (exact, default):
        out = folder / "features"
        kind = bench.ours("encode", side=SIDE, rounds=0, weights=weights, pixels=folder / "pixels", out=out)[
            "precision"
        ]
        kinds.add(out.rename(folder / kind).name)
    default.peer(encode_int8, weights=weights, folder=folder)
    return default.peer(score_changes, folder=folder, labels=labels, kinds=sorted(kinds))[1]


def tumor(default: Bench, exact: Bench) -> Figures:
    patches = Path(default.machine["data"]) / "pcam" / "valid"
    own, full = (bench.cli("evaluate", "tumor", "--patches", patches, "--mpp", 0.972)[1] for bench in (default, exact))
    pairs = np.array([(own["scores"][name], score) for name, score in full["scores"].items()])
    figures = {
        "slide": abs(own["auc"] - full["auc"]),
        "patch": float(np.abs(pairs[:, 0] - pairs[:, 1]).max()),
        "flips": int(((pairs[:, 0] >= 0.5) != (pairs[:, 1] >= 0.5)).sum()),
        "of": len(pairs),
    }
    return {default.machine["precision"]: figures}


def tps(default: Bench, exact: Bench, model: Path) -> Figures:
    cores = sorted((Path(default.machine["data"]) / "her2").glob("score*.jpg"))
    options = ["--model", model, "--mpp", 0.25]
    own, full = (bench.cli("tps", *cores, *options, "--out", bench.new_folder())[1] for bench in (default, exact))
    scores = [(a["tps_percent"], b["tps_percent"]) for a, b in zip(own["slides"], full["slides"], strict=True)]
    scores = [pair for pair in scores if None not in pair]
    figures = {
        "slide": max(abs(a - b) for a, b in scores),
        "flips": sum(any((a >= cutoff) != (b >= cutoff) for cutoff in (1, 25, 50)) for a, b in scores),
        "of": len(scores),
    }
    return {default.machine["precision"]: figures}


def compare(bench: Bench, tps_model: Path | None) -> Figures:
    default, exact = dataclasses.replace(bench, fp32=False), dataclasses.replace(bench, fp32=True)
    changes = {"aipco": aipco(default, exact), "tumor": tumor(default, exact)}
    if tps_model:
        changes["tps"] = tps(default, exact, tps_model)
    else:
        say("  TPS is left out: name a trained region model with --tps-model")
    lines = ["| Work | Precision | Largest change | Limit | In one patch | Category flips |", "| --- " * 6 + "|"]
    row: Figures = {"changes": changes}
    for work, kinds in changes.items():
        for kind, found in kinds.items():
            patch = f"{found['patch']:.2g}" if "patch" in found else ""
            cells = [work, kind, f"{found['slide']:.2g}", LIMITS[work], patch, f"{found['flips']} of {found['of']}"]
            lines.append(f"| {' | '.join(map(str, cells))} |")
            if kind != "int8" and found["slide"] > LIMITS[work]:
                row["error"] = f"{kind} moves {work} past its limit"
    return {**row, "text": "\n".join(lines)}
