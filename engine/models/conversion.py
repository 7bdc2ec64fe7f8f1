"""From a sentence-transformers folder to the 8-bit model that CTranslate2 runs.

CTranslate2's own converter needs torch and transformers, which bring gigabytes of GPU libraries. Its model
specification needs only arrays, so the weights of the BERT family are put into that directly.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from engine.errors import LexmapError
from engine.models.encoder import DESCRIPTION

FILES = ("config.json", "model.safetensors", "tokenizer.json", "modules.json", "1_Pooling/config.json")
"""What is read of a model."""
FAMILIES = ("bert", "xlm-roberta")
_MODULES = ("Transformer", "Pooling", "Normalize")
_POOLINGS = {"pooling_mode_cls_token": "first", "pooling_mode_mean_tokens": "mean"}


def convert(source: Path, target: Path, name: str) -> None:
    """Fills the empty folder `target`. `name` is the model's name with its version."""
    config, modules, pooling = (json.loads((source / FILES[i]).read_bytes()) for i in (0, 3, 4))
    poolings = [key for key, is_on in pooling.items() if key.startswith("pooling_mode_") and is_on]
    is_plain = config.get("hidden_act") == "gelu" and config.get("position_embedding_type", "absolute") == "absolute"
    if (
        config.get("model_type") not in FAMILIES
        or not is_plain
        or any(module["type"].rpartition(".")[2] not in _MODULES for module in modules)
        or len(poolings) != 1
        or poolings[0] not in _POOLINGS
    ):
        raise LexmapError(
            f"lexmap cannot run {name}. Choose a sentence-transformers model of the BERT or XLM-RoBERTa family, with "
            "mean or CLS pooling and no further layers."
        )
    # RoBERTa counts positions from after its padding token.
    first_position = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
    spec = _specification(source / "model.safetensors", config, first_position)
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    most_tokens = config["max_position_embeddings"] - first_position
    description = {"name": name, "pooling": _POOLINGS[poolings[0]], "tokens": most_tokens}
    (target / DESCRIPTION).write_text(json.dumps(description | {"dimensions": config["hidden_size"]}))


def _specification(file: Path, config: dict[str, Any], first_position: int) -> Any:
    import ml_dtypes  # noqa: F401  It teaches numpy bfloat16, in which some models are stored.
    from ctranslate2 import specs
    from safetensors import safe_open

    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
    )
    with safe_open(file, "np") as tensors:

        def read(*names: str) -> Any:
            return np.concatenate([tensors.get_tensor(name) for name in names]).astype(np.float32)

        def set_linear(linear: Any, *names: str) -> None:
            linear.weight, linear.bias = (read(*(f"{name}.{kind}" for name in names)) for kind in ("weight", "bias"))

        def set_norm(norm: Any, name: str) -> None:
            norm.gamma, norm.beta = read(f"{name}.LayerNorm.weight"), read(f"{name}.LayerNorm.bias")

        encoder.scale_embeddings = False
        encoder.embeddings[0].weight = read("embeddings.word_embeddings.weight")
        # A single text has only the first token type, so that type's vector is added to every position's.
        positions = read("embeddings.position_embeddings.weight")[first_position:]
        encoder.position_encodings.encodings = positions + read("embeddings.token_type_embeddings.weight")[0]
        set_norm(encoder.layernorm_embedding, "embeddings")
        for number, layer in enumerate(encoder.layer):
            at, attention = f"encoder.layer.{number}", layer.self_attention
            set_linear(attention.linear[0], *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
            set_linear(attention.linear[1], f"{at}.attention.output.dense")
            set_norm(attention.layer_norm, f"{at}.attention.output")
            set_linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
            set_linear(layer.ffn.linear_1, f"{at}.output.dense")
            set_norm(layer.ffn.layer_norm, f"{at}.output")

    spec = specs.TransformerEncoderModelSpec(encoder)
    # Texts are passed as token numbers, so the vocabulary only needs the right size.
    spec.register_vocabulary([spec.config.unk_token, *map(str, range(1, config["vocab_size"]))])
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    return spec
