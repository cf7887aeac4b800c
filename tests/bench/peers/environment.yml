# The programs that `./run bench` times ImmunoSlide against. install.sh puts them into .env-peers/.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pytorch >=2.10,<2.13 cpu*  # TIAToolbox 2.1 allows no later one
  - torchvision=*=cpu*
  - pip
  - pip:
      - onnx
      - onnxruntime
      - openvino
      - openslide-python
      - openslide-bin
      - tiffslide
      - fastslide
      - opencv-python-headless
      - safetensors
