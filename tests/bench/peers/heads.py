"""Training AIPCO's 20 heads on cached features against a PyTorch loop with the same settings."""

import json
import time

import numpy as np
from harness import Bench, Figures, attempt, compared, run, say, versions

HEADS = 20
FEATURES = 2048


def train_heads(features: str, preset: str, steps: int, fused: bool) -> Figures:
    """Only the steps are timed, on both sides. The features are in memory, in fp32, and standardised beforehand."""
    import torch

    inputs = torch.from_numpy(np.fromfile(features, np.float16).reshape(-1, FEATURES)).float()
    labels = torch.arange(len(inputs)) % 2
    units, batch = (2048, 32) if preset == "paper" else (64, 128)
    if preset != "paper":
        variance = inputs.var(0)
        inputs = (inputs - inputs.mean(0)) * (variance + variance.mean()).rsqrt()
    torch.manual_seed(0)
    losses = np.zeros(steps)
    seconds = cpu_seconds = 0.0
    # The first head only warms up.
    for head in range(-1, HEADS):
        model = torch.nn.Sequential(torch.nn.Linear(FEATURES, units), torch.nn.ReLU(), torch.nn.Linear(units, 2))
        optimizer = (
            torch.optim.SGD(model.parameters(), 1e-3, momentum=0.9, weight_decay=5e-5, fused=fused)
            if preset == "paper"
            else torch.optim.AdamW(model.parameters(), 5e-4, weight_decay=0.1, fused=fused)
        )
        start, cpu_start = time.perf_counter(), time.process_time()
        order = torch.cat([torch.randperm(len(inputs)) for _ in range(steps * batch // len(inputs) + 1)])
        for step in range(steps if head >= 0 else 3):
            if step - 1 < 0.8 * steps <= step:
                optimizer.param_groups[0]["lr"] /= 10
            rows = order[step * batch : (step + 1) * batch]
            loss = torch.nn.functional.cross_entropy(model(inputs.index_select(0, rows)), labels[rows])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            losses[step] += loss.item() / HEADS if head >= 0 else 0
        if head >= 0:
            seconds += time.perf_counter() - start
            cpu_seconds += time.process_time() - cpu_start
    return {"seconds": seconds, "cpu_seconds": cpu_seconds, "losses": losses.tolist(), "versions": versions("torch")}


def with_final_loss(figures: Figures) -> Figures:
    losses = figures.pop("losses")
    return {**figures, "final_loss": float(np.mean(losses[-len(losses) // 4 :]))}


def compare(bench: Bench, preset: str) -> Figures:
    steps = bench.sized(16, 12, 4) if preset == "paper" else bench.sized(200, 100, 8)
    values = np.abs(np.random.default_rng(0).standard_normal((bench.sized(32000, 16000, 1000), FEATURES), np.float32))
    values[1::2, :256] += 0.6 if preset == "paper" else 0.1
    features = bench.new_folder() / "features"
    (values / 2).astype(np.float16).tofile(features)
    ours = with_final_loss(
        json.loads(run([bench.programs / "bench-aipco", "heads", features, preset, steps, "cpu"])[1])
    )

    def against(fused: bool) -> Figures:
        say(f"  PyTorch, fused={fused}")
        peer = with_final_loss(bench.peer(train_heads, features=features, preset=preset, steps=steps, fused=fused)[1])
        # The two sides draw their own weights and batches.
        return compared(peer, ours, abs(peer["final_loss"] - ours["final_loss"]) <= 0.02)

    peers = {"PyTorch": attempt(against, False), "PyTorch, fused optimiser": attempt(against, True)}
    work = f"{steps} steps of {HEADS} heads, {preset} preset"
    return {"work": work, "ours": ours, "peers": peers, "ratio": peers["PyTorch"].get("ratio")}
