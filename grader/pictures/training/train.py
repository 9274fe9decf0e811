"""Trains the network: python -m grader.pictures.training.train FOLDER_OF_FONTS"""

import sys
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import nn

from grader.pictures.network import CLASSES, CONVOLUTIONS, TRAITS, WEIGHTS, Array, inked, look
from grader.pictures.training.glyphs import Glyphs
from grader.pictures.training.samples import Sample

SEED, SAMPLES, HELD_OUT, EPOCHS, BATCH = 0, 150_000, 3_000, 5, 128


def rendered(fonts: Path, count: int) -> tuple[Array, Array, Array]:
    """Tiles, with their classes and traits."""
    glyphs, chance = Glyphs(fonts), Random(SEED)
    grain = np.random.default_rng(SEED)
    tiles, labels, traits = [], [], []
    for _ in range(count):
        sample = Sample(glyphs, chance, grain)
        tiles.append(inked(sample.tile[None], sample.faintest)[0])
        labels.append(sample.label)
        traits.append(sample.traits)
    return np.array(tiles), np.array(labels), np.array(traits, "f4")


def trained(tiles: Array, labels: Array, traits: Array) -> Any:
    torch.manual_seed(SEED)
    layers, before = [], 1
    for channels, width, step in CONVOLUTIONS:
        convolution = nn.Conv2d(before, channels, width, step, width // 2 * (step > 1))
        layers += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        before = channels
    layers += [nn.Flatten(), nn.Linear(before * 9, 128), nn.BatchNorm1d(128), nn.ReLU()]
    model = nn.Sequential(*layers, nn.Linear(128, CLASSES + len(TRAITS)))
    model.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    steps = EPOCHS * -(-len(tiles) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, steps, pct_start=0.15)
    inputs, classes, flags = map(torch.from_numpy, (tiles[:, None], labels, traits))
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(tiles)).split(BATCH):
            scores = model(inputs[batch])
            loss = nn.functional.cross_entropy(scores[:, :CLASSES], classes[batch])
            loss += 2 * nn.BCEWithLogitsLoss()(scores[:, CLASSES:], flags[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
    return model.eval()


def save(model: Any) -> None:
    """Each layer's weights, with the normalisation that follows it folded in."""
    folds = {
        nn.Conv2d: nn.utils.fuse_conv_bn_eval,
        nn.Linear: nn.utils.fuse_linear_bn_eval,
    }
    pairs = pairwise(model)
    layers = [folds[type(own)](own, after) for own, after in pairs if type(own) in folds]
    arrays = {
        f"{name}{number}": np.ascontiguousarray(values.detach().numpy(), "f2")
        for number, layer in enumerate([*layers, model[-1]])
        for name, values in (("w", layer.weight), ("b", layer.bias))
    }
    np.savez_compressed(WEIGHTS, allow_pickle=False, **arrays)


def main(fonts: Path) -> None:
    torch.set_num_threads(1)  # so that a run can be repeated
    tiles, labels, traits = rendered(fonts, HELD_OUT + SAMPLES)
    save(trained(tiles[HELD_OUT:], labels[HELD_OUT:], traits[HELD_OUT:]))
    right = look(tiles[:HELD_OUT]).classes.argmax(axis=1) == labels[:HELD_OUT]
    print(f"{right.mean():.1%} of {HELD_OUT:,} cells that it has not seen are read rightly")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
