#!/usr/bin/env bash
# Installs the peers of `./run bench`, unless they are there. Usage: install.sh PACKAGE_MANAGER FOLDER
set -euo pipefail

manager=$1
prefix=$2
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
wanted=$(cat "$here/environment.yml" "$here/install.sh" | cksum)
if [[ -f $prefix/installed && $(<"$prefix/installed") == "$wanted" ]]; then exit; fi
# A folder is replaced only if this script has finished an installation in it before.
if [[ -e $prefix && ! -f $prefix/installed ]]; then
    echo "$prefix exists and does not hold the peers; remove it, or name another folder in IMMUNOSLIDE_PEERS." >&2
    exit 1
fi

# WSInfer needs Zarr 2 and TIAToolbox Zarr 3, so each gets a layer of its own over the same PyTorch.
layer() {
    "$prefix/bin/python" -m venv --system-site-packages --without-pip "$prefix/$1"
    "$prefix/$1/bin/python" -m pip install --quiet --no-warn-conflicts "${@:2}"
}

echo "Installing the peers into $prefix; this happens once." >&2
rm -rf "$prefix"
trap 'rm -rf "$prefix"' EXIT
"$manager" env create --yes --quiet --prefix "$prefix" --file "$here/environment.yml"
layer wsinfer wsinfer 'zarr<3' 'tiffslide<3' 'tifffile<2025.5'
layer tiatoolbox 'tiatoolbox>=2.1,<3'
# Its first start compiles kernels, which is no part of a run's time.
"$prefix/tiatoolbox/bin/python" -c 'import tiatoolbox.models.engine.patch_predictor'
echo "$wanted" >"$prefix/installed"
trap - EXIT
