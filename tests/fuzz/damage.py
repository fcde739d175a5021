"""Spoils good input a little at a time, so that most of it still gets past a reader's first checks."""

import json
from collections import defaultdict

ODD_NUMBERS = [0, 1, -1, 2, 3, 4, 5, 7, 8, 25, 127, 128, 256, 2**31, 2**63, 10**400, 0.5, 1e308, float("nan"), -0.0]
ODD_WORDS = ["", " ", "...", "?", "=", "@", "random", "p1", "p4", "p5", "clock", "-1", "0", "1e9", "٣", "²", "ß", "İ"]
ODD_WORDS += ["\0", "\ud800", "\u202e", "{ $x }", "<b>", "a\nb", "9" * 5000, "__class__"]
ODD_BYTES = [b"\0", b"\xff\xfe", b"\xef\xbb\xbf", b"\xed\xa0\x80", b"[" * 5000, b"9" * 5000, b'"', b"\\", b"NaN", b","]


def places(data):
    """Every list and object within the data, with each of its keys."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


def copied(data):
    return json.loads(json.dumps(data))


class Damage:
    """It learns its words from the samples: a value that suits one place is the likeliest to upset another."""

    def __init__(self, samples, rng):
        self.rng = rng
        self.by_key = defaultdict(list)
        words = set()
        for holder, key in places(samples):
            if isinstance(key, str):
                self.by_key[key].append(holder[key])
                words.add(key)
            if isinstance(holder[key], str) and len(holder[key]) < 80:
                words.update(holder[key].split())
        self.words, self.keys = sorted(words), sorted(self.by_key)

    def word(self):
        return self.rng.choice(ODD_WORDS if self.rng.random() < 0.2 else self.words)

    def text(self, text):
        words = text.split(" ")
        place = self.rng.randrange(len(words))
        changes = [[], [self.word()], [words[place]] * 2, [words[place], self.word()], [self.rng.choice(words)]]
        words[place : place + 1] = self.rng.choice(changes)
        return " ".join(words)

    def value(self, key, old):
        rng = self.rng
        if rng.random() < 0.15:
            return rng.choice([None, True, [], {}, [old], [[]], {self.word(): old}, self.word(), *ODD_NUMBERS[:3]])
        if key in self.by_key and rng.random() < 0.5:
            return copied(rng.choice(self.by_key[key]))
        match old:
            case bool():
                return not old
            case int() | float():
                return rng.choice([old + 1, old - 1, rng.choice(ODD_NUMBERS)])
            case str():
                return self.text(old) if " " in old else self.word()
            case list():
                return rng.choice([old[: rng.randint(0, len(old))], old[::-1], [*old, self.word()], copied(old * 2)])
            case dict():
                return old | {self.word(): copied(rng.choice([*old.values(), 1]))}
        return self.word()

    def data(self, sample):
        root = [copied(sample)]
        for _ in range(self.rng.choice([1, 1, 2, 3])):
            holder, key = self._somewhere(root)
            chance = self.rng.random()
            if holder is root or chance < 0.7:
                holder[key] = self.value(key, holder[key])
            elif chance < 0.85 or isinstance(holder, list):
                del holder[key]
            elif chance < 0.92 or not self.keys:
                holder[self.word()] = holder.pop(key)
            else:
                other = self.rng.choice(self.keys)
                holder[other] = copied(self.rng.choice(self.by_key[other]))
        return root[0]

    def _somewhere(self, root):
        """By a walk from the top, or a deck of fifty cards would draw all the fire from a lone number."""
        holder, key = root, 0
        while isinstance(inner := holder[key], dict | list) and inner:
            if len(inner) < 3 + (holder is not root) * 100 and self.rng.random() < 0.2:
                break
            holder, key = inner, self.rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
        return holder, key

    def file(self, sample):
        content = json.dumps(sample).encode(self.rng.choice(["utf-8", "utf-8-sig", "utf-16"]))
        start = self.rng.randrange(len(content))
        end = self.rng.choice([start, start + 1, start + 20, len(content)])
        return content[:start] + self.rng.choice([b"", self.rng.randbytes(2), *ODD_BYTES]) + content[end:]
