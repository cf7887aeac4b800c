"""The ResNet50 encoder against ONNX Runtime, OpenVINO and torch.compile, on the same weights and real patches."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from harness import Bench, Figures, attempt, compared, fastest, median, say, timed, versions

ENCODER = "timm/resnet50.a1_in1k"
# The error of the features, as a share of their norm, that counts as the same answer.
TOLERANCE = {"fp32": 1e-3, "int16": 5e-3, "bf16": 0.05}

# Settings, and the call that encodes all patches with them.
Ways = Iterator[tuple[Figures, Callable[[], Any]]]


def prepare(folder: str, slide: str, side: int, count: int, pretrained: str | None) -> Figures:
    import safetensors.torch
    import torch
    import torchvision
    import twins

    torch.manual_seed(0)
    network = torchvision.models.resnet50()
    if pretrained:
        network.eval().load_state_dict(safetensors.torch.load_file(pretrained))
    else:
        twins.calibrated(network, twins.random_patches(slide, 128, 8))
    network.fc = torch.nn.Identity()
    twins.save_weights(network, Path(folder) / "model.safetensors")
    patches = twins.random_patches(slide, side, count)
    patches.numpy().tofile(Path(folder) / "pixels")
    # The peers are spared the normalisation, which our time includes.
    np.save(Path(folder) / "inputs.npy", twins.normalized(patches).contiguous().numpy())
    example = (torch.zeros(1, 3, side, side),)
    batch = {"pixels": {0: "batch"}}
    torch.onnx.export(
        network, example, f"{folder}/model.onnx", input_names=["pixels"], dynamic_axes=batch, dynamo=False
    )
    return {}


def best_of(ways: Ways, folder: str, rounds: int) -> Figures:
    """Times each way once after warming it up, and the quickest `rounds` times in all."""
    ours = np.fromfile(Path(folder) / "features", np.float32)
    tried = []
    for settings, encode in ways:
        error = np.linalg.norm(np.concatenate(encode()).ravel() - ours) / np.linalg.norm(ours)
        tried.append({**timed(encode), "settings": settings, "relative_error": float(error), "encode": encode})
    best = fastest(tried)
    encode = best.pop("encode")
    return {**best, **median([best, *(timed(encode) for _ in range(rounds - 1))])}


def in_batches(inputs: np.ndarray, size: int) -> list[np.ndarray]:
    return [inputs[first : first + size] for first in range(0, len(inputs), size)]


def onnx_runtime(folder: str, cores: int, rounds: int, **_: object) -> Figures:
    import onnxruntime

    inputs = np.load(Path(folder) / "inputs.npy")

    def way(streams: int, batch: int) -> tuple[Figures, Callable[[], Any]]:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = cores // streams
        session = onnxruntime.InferenceSession(Path(folder) / "model.onnx", options, ["CPUExecutionProvider"])
        pool = ThreadPoolExecutor(streams)
        return {"precision": "fp32", "streams": streams, "batch": batch}, lambda: list(
            pool.map(lambda pixels: session.run(None, {"pixels": pixels})[0], in_batches(inputs, batch))
        )

    ways = (way(streams, batch) for streams, batch in [(cores, 1), (1, 1), (1, 4)])
    return {**best_of(ways, folder, rounds), "versions": versions("onnxruntime")}


def openvino(folder: str, cores: int, rounds: int, **_: object) -> Figures:
    import openvino as ov

    inputs = np.load(Path(folder) / "inputs.npy")
    core = ov.Core()

    def way(hint: str) -> tuple[Figures, Callable[[], Any]]:
        model = core.read_model(Path(folder) / "model.onnx")
        model.reshape([1, *inputs.shape[1:]])
        # It chooses bf16 by itself where the processor has it.
        compiled = core.compile_model(model, "CPU", {"PERFORMANCE_HINT": hint, "INFERENCE_NUM_THREADS": cores})
        queue = ov.AsyncInferQueue(compiled)
        features = np.zeros((len(inputs), 1, 2048), np.float32)
        queue.set_callback(lambda request, index: np.copyto(features[index], request.get_output_tensor().data))

        def encode() -> np.ndarray:
            for index, pixels in enumerate(in_batches(inputs, 1)):
                queue.start_async([pixels], index, share_inputs=True)
            queue.wait_all()
            return features

        reduced = compiled.get_property("INFERENCE_PRECISION_HINT") != ov.Type.f32
        return {"precision": "bf16" if reduced else "fp32", "hint": hint, "requests": len(queue)}, encode

    return {**best_of(map(way, ["THROUGHPUT", "LATENCY"]), folder, rounds), "versions": versions("openvino")}


def torch_compile(folder: str, rounds: int, bf16: bool, **_: object) -> Figures:
    import safetensors.torch
    import torch
    import torchvision

    network = torchvision.models.resnet50()
    network.fc = torch.nn.Identity()
    network.load_state_dict(safetensors.torch.load_file(Path(folder) / "model.safetensors"))
    network = network.eval().to(memory_format=torch.channels_last)
    compiled = torch.compile(network, dynamic=False, options={"freezing": True})
    inputs = torch.from_numpy(np.load(Path(folder) / "inputs.npy")).contiguous(memory_format=torch.channels_last)
    batch = 8 if inputs.shape[-1] <= 224 else 2

    def encode() -> list[np.ndarray]:
        with torch.no_grad(), torch.autocast("cpu", enabled=bf16):
            return [compiled(pixels).float().numpy() for pixels in inputs.split(batch)]

    settings = {"precision": "bf16" if bf16 else "fp32", "batch": batch, "freezing": True}
    return {**best_of(iter([(settings, encode)]), folder, rounds), "versions": versions("torch")}


def compare(bench: Bench, side: int, pretrained: bool = False) -> Figures:
    """Our time depends on the weights, since trained ones leave more activations at zero."""
    count = (bench.sized(40, 10, 4) if side == 224 else bench.sized(8, 2, 1)) * 2 * ((bench.cores + 1) // 2)
    rounds = bench.sized(3, 3, 1)
    folder = bench.new_folder()
    weights = bench.ours("download", name=ENCODER)["file"] if pretrained else None
    bench.peer(prepare, folder=folder, slide=bench.slide(4096), side=side, count=count, pretrained=weights)
    files = {"weights": folder / "model.safetensors", "pixels": folder / "pixels", "out": folder / "features"}
    measured = bench.ours("encode", side=side, rounds=rounds, **files)
    ours = {**median(measured["rounds"]), "precision": measured["precision"]}
    ours["patches_per_s"] = count / ours["seconds"]

    def against(peer: Callable[..., Figures]) -> Figures:
        say(f"  {peer.__name__}")
        bf16 = "avx512_bf16" in bench.machine["instructions"]
        figures = bench.peer(peer, folder=folder, cores=bench.cores, rounds=rounds, bf16=bf16)[1]
        coarsest = max(TOLERANCE[figures["settings"]["precision"]], TOLERANCE[ours["precision"]])
        agrees = figures["relative_error"] <= coarsest
        return compared({**figures, "patches_per_s": count / figures["seconds"]}, ours, agrees)

    chosen: list[Callable[..., Figures]] = [onnx_runtime, openvino]
    # Compiling takes longer than all the rest of the row.
    if bench.sized(True, False, side == 224):
        chosen.append(torch_compile)
    peers = {peer.__name__: attempt(against, peer) for peer in chosen}
    work = f"{count} patches of {side} px"
    return {"work": work, "ours": ours, "peers": peers, "ratio": peers["onnx_runtime"].get("ratio")}
