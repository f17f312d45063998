"""What transformers makes of a request: text, pair, target or image, and a head to switch off.

observe.h gives the same requests to this program.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import transformers
from PIL import Image

Request = dict[str, Any]
ENCODERS = ("bert", "distilbert", "roberta")
LOADERS = {
    **dict.fromkeys((*ENCODERS, "dinov2"), transformers.AutoModel),
    "t5": transformers.AutoModelForSeq2SeqLM,
    "vit": transformers.AutoModelForImageClassification,
}
W_O = re.compile(r"(o_proj|attention\.output\.dense|out_lin|attn\.c_proj|Attention\.o)$")


@dataclass
class Outcome:
    blocks: list[torch.Tensor]  # heads, queries, keys; in the order that the blocks run
    likeliest: dict[int, float]  # next tokens or classes


class Reference:
    def __init__(self, folder: Path, precision: torch.dtype = torch.float32) -> None:
        self.folder = folder
        self.config = transformers.AutoConfig.from_pretrained(folder)
        kind = self.config.model_type
        self.sees, self.is_encoder = kind in ("vit", "dinov2"), kind in ENCODERS
        self.writes, self.translates = (not self.sees and not self.is_encoder, kind == "t5")
        self.model = LOADERS.get(kind, transformers.AutoModelForCausalLM).from_pretrained(
            folder, attn_implementation="eager", dtype=precision
        )
        reader = transformers.AutoImageProcessor if self.sees else transformers.AutoTokenizer
        self.reader = reader.from_pretrained(folder)

    def ids(self, request: Request) -> list[int]:
        return [] if self.sees else self.reader(request["text"], request.get("pair")).input_ids

    def inputs(self, request: Request) -> dict[str, torch.Tensor]:
        if self.sees:
            return dict(
                self.reader(Image.open(self.folder / request["image"]), return_tensors="pt")
            )
        ids = torch.tensor([self.ids(request)])
        seen = ids != self.reader.pad_token_id if self.is_encoder else torch.ones_like(ids)
        inputs = {"input_ids": ids, "attention_mask": seen.long()}
        if self.config.model_type == "bert":  # What follows the first [SEP], typed or not.
            first = ids[0].tolist().index(self.reader.sep_token_id)
            types = (torch.arange(ids.numel()) > first) & (ids.numel() - first > 2)
            inputs["token_type_ids"] = types.long()[None]
        return inputs

    def switch_off(self, block: int, head: int) -> Any:
        def silence(_: Any, given: tuple[torch.Tensor]) -> torch.Tensor:
            outputs = given[0].unflatten(-1, (self.config.num_attention_heads, -1)).clone()
            outputs[..., head, :] = 0
            return outputs.flatten(-2)

        projections = [module for name, module in self.model.named_modules() if W_O.search(name)]
        return projections[block].register_forward_pre_hook(silence)

    @torch.inference_mode()
    def run(self, request: Request) -> Outcome:
        inputs = self.inputs(request)
        if self.translates:
            target = self.reader(request["target"], add_special_tokens=False).input_ids
            inputs["decoder_input_ids"] = torch.tensor(
                [[self.config.decoder_start_token_id, *target]]
            )
        options = {"logits_to_keep": 1} if self.writes and not self.translates else {}
        hook = self.switch_off(*request["off"]) if "off" in request else None
        result = self.model(**inputs, **options, output_attentions=True)
        if hook:
            hook.remove()

        blocks = list(result.encoder_attentions if self.translates else result.attentions)
        if self.translates:
            for pair in zip(result.decoder_attentions, result.cross_attentions, strict=True):
                blocks += pair
        likeliest = {}
        if "logits" in result:
            best = result.logits.flatten(0, -2)[-1].softmax(0).topk(5)
            likeliest = dict(zip(best.indices.tolist(), best.values.tolist(), strict=True))
        return Outcome([block[0] for block in blocks], likeliest)

    @torch.inference_mode()
    def greedy(self, request: Request, count: int) -> list[int]:
        inputs = self.inputs(request)
        ids = self.model.generate(
            **inputs, max_new_tokens=count, do_sample=False, num_beams=1, repetition_penalty=1.0
        )
        return ids[0, 1 if self.translates else inputs["input_ids"].numel() :].tolist()


def draw_photo(path: Path, side: int) -> None:
    """Rings and stripes, at a size that the model's processor need not resample."""
    y, x = torch.meshgrid(torch.arange(side) / side, torch.arange(side) / side, indexing="ij")
    rings = torch.sin(25 * torch.hypot(x - 0.3, y - 0.6))
    levels = torch.stack([rings, torch.sin(40 * x * y), 2 * y - 1], dim=2)
    Image.fromarray((127.5 * (levels + 1)).byte().numpy()).save(path)
