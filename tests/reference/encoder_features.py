"""Writes encoders/: the reference libraries' fp32 features for an image that the C++ test builds in the same way.

It also saves tiny random transformers there, for the variants whose real weights are too large for a test.
Needs PyTorch, timm and transformers.
"""

import json
from pathlib import Path

import timm
import torch
import transformers
from safetensors.torch import save_file

FOLDER = Path(__file__).with_name("encoders")
MEAN, DEVIATION = [0.485, 0.456, 0.406], [0.229, 0.224, 0.225]


def pattern(side: int, mean: list[float], deviation: list[float]) -> torch.Tensor:
    y, x, channel = torch.meshgrid(torch.arange(side), torch.arange(side), torch.arange(3), indexing="ij")
    pixels = (x * x // 7 + y * (5 + 2 * channel) + x * y // 11) % 256
    return ((pixels / 255 - torch.tensor(mean)) / torch.tensor(deviation)).permute(2, 0, 1).unsqueeze(0)


def pooled(tokens: torch.Tensor, prefix: int) -> torch.Tensor:
    return torch.cat([tokens[0, 0], tokens[0, prefix:].mean(0)])


def timm_features(model: torch.nn.Module) -> torch.Tensor:
    features = model.eval().forward_features(pattern(224, model.pretrained_cfg["mean"], model.pretrained_cfg["std"]))
    return pooled(features, model.num_prefix_tokens) if features.dim() == 3 else features[0].mean((1, 2))


def randomized(model: torch.nn.Module) -> torch.nn.Module:
    for parameter in model.parameters():
        parameter.normal_(0, 0.2)
    return model.eval()


def tiny_timm() -> torch.Tensor:
    name = "vit_giant_patch14_reg4_dinov2"
    arguments = {"embed_dim": 24, "depth": 2, "num_heads": 2, "patch_size": 8, "img_size": 32}
    model = randomized(timm.create_model(name, dynamic_img_size=True, **arguments))
    folder = FOLDER / "timm_registers"
    folder.mkdir(parents=True, exist_ok=True)
    save_file(model.state_dict(), folder / "model.safetensors")
    config = {"architecture": name, "model_args": arguments, "pretrained_cfg": {"mean": MEAN, "std": DEVIATION}}
    (folder / "config.json").write_text(json.dumps(config) + "\n")
    return timm_features(model)


def tiny_dino() -> torch.Tensor:
    config = transformers.Dinov2WithRegistersConfig(
        hidden_size=16, num_hidden_layers=2, num_attention_heads=2, patch_size=8, image_size=32, use_swiglu_ffn=True
    )
    model = randomized(transformers.Dinov2WithRegistersModel(config))
    folder = FOLDER / "dinov2_registers"
    model.save_pretrained(folder)
    inputs = {"image_mean": [0.7, 0.6, 0.7], "image_std": [0.2, 0.25, 0.15]}
    (folder / "preprocessor_config.json").write_text(json.dumps(inputs) + "\n")
    return pooled(model(pattern(224, *inputs.values())).last_hidden_state, 1 + config.num_register_tokens)


def reference() -> dict[str, torch.Tensor]:
    names = ["resnet18.a1_in1k", "resnet34.a1_in1k", "resnet50.a1_in1k", "vgg16.tv_in1k"]
    names.append("vit_small_patch16_224.augreg_in21k_ft_in1k")
    models = {name: timm.create_model(name, pretrained=True).eval() for name in names}
    dino = transformers.Dinov2Model.from_pretrained("facebook/dinov2-small").eval()
    vgg = models["vgg16.tv_in1k"]
    return {
        **{f"timm/{name}": timm_features(model) for name, model in models.items()},
        "facebook/dinov2-small": pooled(dino(pattern(224, MEAN, DEVIATION)).last_hidden_state, 1),
        "timm_registers": tiny_timm(),
        "dinov2_registers": tiny_dino(),
        "vgg16-fc": vgg.forward_head(vgg.forward_features(pattern(96, MEAN, DEVIATION)), pre_logits=True)[0],
        "first_logits": models["resnet18.a1_in1k"](pattern(224, MEAN, DEVIATION))[0, :3],
    }


if __name__ == "__main__":
    torch.manual_seed(0)
    with torch.no_grad():
        rounded = {name: [round(value, 6) for value in values.tolist()] for name, values in reference().items()}
    (FOLDER / "features.json").write_text(json.dumps(rounded, separators=(",", ":")) + "\n")
