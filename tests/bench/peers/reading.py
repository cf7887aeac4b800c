"""Reading AIPCO's patches against openslide-python, tiffslide and fastslide, with the same number of workers."""

import functools
import math
import multiprocessing
import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
from harness import Bench, Figures, attempt, compared, fastest, median, say, versions

# 512 px at 0.92 µm/px, from a slide at 0.499.
SIDE = 512
SIZE = 944
KEPT = 4
# ImmunoSlide reads down one band of this width and up the next, and the peers get the same order.
BAND = 7864
# As much as ImmunoSlide keeps of decoded tiles.
CACHE_BYTES = 100 * 2**20
READERS = ["openslide-python", "tiffslide", "fastslide"]


@functools.cache
def opened(reader: str, slide: str) -> Callable[[tuple[int, int]], np.ndarray]:
    """What reads level 0 from a corner, as RGB or RGBA, in the quickest way that the library offers."""
    if reader == "openslide-python":
        import openslide

        handle = openslide.OpenSlide(slide)
        handle.set_cache(openslide.OpenSlideCache(CACHE_BYTES))
        return lambda corner: np.asarray(handle.read_region(corner, 0, (SIZE, SIZE)))
    if reader == "tiffslide":
        import tiffslide

        tiff = tiffslide.TiffSlide(slide)
        return lambda corner: tiff.read_region(corner, 0, (SIZE, SIZE), as_array=True)
    import fastslide

    fast = fastslide.FastSlide.from_file_path(slide, cache=CACHE_BYTES)
    return lambda corner: fast.read_region(corner, 0, (SIZE, SIZE)).numpy()


def read_patch(reader: str, slide: str, index: int, corner: list[int]) -> np.ndarray | None:
    """Only the patches that will be compared are handed back, which spares worker processes their copying."""
    import cv2

    patch = cv2.resize(opened(reader, slide)((corner[0], corner[1])), (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    patch = cv2.cvtColor(patch, cv2.COLOR_RGBA2RGB) if patch.shape[2] == 4 else patch
    return patch if index < KEPT else None


def read_patches(reader: str, slide: str, corners: list[list[int]], workers: int, ours: str) -> Figures:
    """From opening the slide to the last patch, with processes and then with threads."""
    import cv2

    cv2.setNumThreads(1)
    __import__(reader.removesuffix("-python"))
    expected = np.fromfile(ours, np.uint8).reshape(KEPT, SIDE, SIDE, 3).astype(int)

    def with_pool(kind: str) -> Figures:
        start, cpu_start = time.perf_counter(), sum(os.times()[:4])
        fork = multiprocessing.get_context("fork")
        with ThreadPoolExecutor(workers) if kind == "threads" else ProcessPoolExecutor(workers, fork) as pool:
            if kind == "threads":
                opened(reader, slide)
            # Neighbours go to one process, as in a DataLoader's batch, and so share its cache.
            read = functools.partial(read_patch, reader, slide)
            patches = list(pool.map(read, range(len(corners)), corners, chunksize=8))
            seconds = time.perf_counter() - start
        difference = float(np.abs(np.stack(patches[:KEPT]) - expected).mean())
        cpu_seconds = sum(os.times()[:4]) - cpu_start
        return {"seconds": seconds, "cpu_seconds": cpu_seconds, "mean_difference": difference, "settings": kind}

    return {**fastest([attempt(with_pool, kind) for kind in ["processes", "threads"]]), "versions": versions(reader)}


def compare(bench: Bench, style: str, scattered: bool = False) -> Figures:
    """Random patches, sorted as AIPCO sorts them: as dense as its 1,000 on 1 cm², or so scattered that none touch."""
    count = bench.sized(200, 32, 4) * bench.cores
    side = 60_000 if scattered else SIZE + round(20040 * math.sqrt(count / 1000))
    corners = np.random.default_rng(0).integers(0, side - SIZE, (count, 2)).tolist()
    corners.sort(key=lambda corner: (corner[0] // BAND, corner[1] * (-1) ** (corner[0] // BAND)))
    kept = bench.new_folder() / "patches"
    request = {"slide": bench.slide(side, style=style), "corners": corners, "workers": bench.cores}
    ours = median([bench.ours("read", size=SIZE, side=SIDE, keep=KEPT, out=kept, **request) for _ in range(3)])
    ours["patches_per_s"] = count / ours["seconds"]

    def against(reader: str) -> Figures:
        say(f"  {reader}")
        figures = bench.peer(read_patches, reader=reader, ours=kept, **request)[1]
        # JPEG decoders differ by a grey level or two.
        return compared({**figures, "patches_per_s": count / figures["seconds"]}, ours, figures["mean_difference"] <= 2)

    peers = {reader: attempt(against, reader) for reader in READERS}
    work = f"{count} {'scattered ' if scattered else ''}patches, {style} JPEG"
    return {"work": work, "ours": ours, "peers": peers, "ratio": peers["openslide-python"].get("ratio")}
