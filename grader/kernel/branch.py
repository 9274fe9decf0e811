# cython: infer_types=True, nonecheck=False
"""The trial engine: suppose, follow the consequences, and record why.

Facts are written one after another on a trail, and each keeps its first derivation. A branch is a
stretch of the trail, from a supposition to its first *clash*: a fact whose opposite is known.
What may be inferred, and in which order, is a policy: see `strategies/trials`.
"""

from grader.kernel.arguments import Argument
from grader.kernel.net import Ints, Net, checked, ints

# Why a fact holds: the truth that it is the last candidate of, or one of these.
CONFLICT = -1
SUPPOSED = -2
ARGUED = -3  # and below, counting through `used`


class Branch:
    """The branch in hand, and the trail of those before it. A static one forgets what has gone."""

    def __init__(self, net: Net, dynamic: bool) -> None:
        self.net, self.dynamic = checked(net), dynamic
        self.start = self.end = self.followed = 0  # places on the trail
        self.clash = -1  # the place of the opposite of the last fact
        self.place_of = ints(2 * net.limit, -1)  # a fact is known if this is from `start` on
        self.counts, self.sums = ints(net.truth_count), ints(net.truth_count)  # as the net's
        # The singles in sight: a truth, its last candidate, and the place of the fact that left it.
        self.singles, self.single_count = ints(6 * net.truth_count), 0
        self.used: list[tuple[Argument, int, int]] = []  # each with the stretch that it was seen in
        # By place. A depth is the longest line of premises, so no support is smaller.
        self.facts, self.whys, self.depths, self.sizes = ints(1), ints(1), ints(1), ints(1)
        self.first_premise, self.premises, self.top = ints(1), ints(1), 0
        self.seen, self.stamp = ints(1), 0
        self.walked = ints(net.limit + 2)

    def clear(self) -> None:
        for place in range(self.end):
            self.place_of[self.facts[place]] = -1
            self.sizes[place] = self.seen[place] = 0
        self.start = self.end = self.top = self.stamp = 0
        self.used = []

    def suppose(self, fact: int) -> None:
        self.start = self.followed = self.end
        self.clash, self.single_count = -1, 0
        self.counts[:] = self.net.counts
        self.sums[:] = self.net.sums
        self._reserve(0)
        self._learn(fact, SUPPOSED, 1)

    def knows(self, fact: int) -> bool:
        return self.place_of[fact] >= self.start

    def place(self, first: int) -> None:
        """The true facts from this place on rule out their rivals."""
        net = self.net
        for place in range(first, self.end):
            if self.facts[place] & 1 and self.clash < 0:
                candidate, depth = self.facts[place] >> 1, self.depths[place] + 1
                for k in range(net.first_rival[candidate], net.last_rival[candidate]):
                    fact = 2 * net.rivals[k]
                    if self.place_of[fact] < self.start:
                        self.premises[self.top] = place
                        self.top += 1
                        if not self._learn(fact, CONFLICT, depth):
                            break

    def remove(self, all_at_once: bool) -> None:
        """False facts leave their truths: all that wait, or just until one makes a single."""
        net = self.net
        while self.followed < self.end and (all_at_once or not self.single_count):
            place = self.followed
            self.followed += 1
            if self.facts[place] & 1:
                continue
            gone = self.facts[place] >> 1
            for k in range(net.first_truth[gone] + net.one_digit, net.first_truth[gone + 1]):
                truth = net.truths[k]
                left, rest = self.counts[truth] - 1, self.sums[truth] - gone
                if self.dynamic:
                    self.counts[truth], self.sums[truth] = left, rest
                if left < 2:
                    last = rest if left else gone
                    if self.place_of[2 * last + 1] < self.start:
                        self.sight(truth, last, place)

    def sight(self, truth: int, last: int, place: int) -> None:
        n = 3 * self.single_count
        self.singles[n], self.singles[n + 1], self.singles[n + 2] = truth, last, place
        self.single_count += 1

    def take_single(self, n: int) -> None:
        truth, last, place = self.singles[3 * n], self.singles[3 * n + 1], self.singles[3 * n + 2]
        if self.clash >= 0 or self.place_of[2 * last + 1] >= self.start:
            return
        net, depth = self.net, 0
        if net.counts[truth] > 1:
            self.premises[self.top] = place
            self.top += 1
            depth = self.depths[place]
            for k in range(truth * net.size, truth * net.size + net.counts[truth]):
                premise = self.place_of[2 * net.members[k]]
                if net.members[k] != last and premise != place:
                    self.premises[self.top] = premise
                    self.top += 1
                    depth = max(depth, self.depths[premise])
        self._learn(2 * last + 1, truth, depth + 1)

    def take_singles(self) -> None:
        for n in range(self.single_count):
            self.take_single(n)
        self.single_count = 0

    def apply(self, arguments: list[Argument], moment: int, needs_premises: bool) -> bool:
        """Learns what they remove, as seen when the trail ended at `moment`. Whether any is new."""
        before = self.end
        for argument in arguments:
            count = self._losses(argument, moment)
            if needs_premises and not count:
                continue
            self._reserve(count * len(argument.removes))
            why = ARGUED - len(self.used)
            self.used.append((argument, self.start, moment))
            for candidate in argument.removes:
                if self.clash < 0 and self.place_of[2 * candidate] < self.start:
                    depth = 0
                    for n in range(count):
                        self.premises[self.top + n] = self.walked[n]
                        depth = max(depth, self.depths[self.walked[n]])
                    self.top += count
                    self._learn(2 * candidate, why, depth + 1)
        return self.end > before

    def options(self, cell: int) -> int:
        """The digits that a cell may still hold."""
        net = self.net
        digits = net.options[cell] & ~1
        for k in range(cell * net.size, cell * net.size + net.counts[cell]):
            if self.place_of[2 * net.members[k]] >= self.start:
                digits ^= 1 << net.digits[net.members[k]]
        return digits

    def walk(self, end: int) -> int:
        """Puts a fact's *support*, itself and all that it rests on, in `walked`. Gives its size."""
        self.stamp += 1
        self.walked[0] = end
        head, tail, stamp = 0, 1, self.stamp
        while head < tail:
            place = self.walked[head]
            head += 1
            for k in range(self.first_premise[place], self.first_premise[place + 1]):
                premise = self.premises[k]
                if self.seen[premise] != stamp:
                    self.seen[premise] = stamp
                    self.walked[tail] = premise
                    tail += 1
        self.sizes[end] = tail
        return tail

    def size(self, place: int) -> int:
        return self.sizes[place] or self.walk(place)

    def argument_at(self, place: int) -> Argument | None:
        return self.used[ARGUED - self.whys[place]][0] if self.whys[place] <= ARGUED else None

    def derivation(self, place: int) -> tuple[int, list[int], int | None, Argument | None]:
        """A fact, the places of its premises, and the truth or the argument that gave it."""
        self._check(place)
        first, last = self.first_premise[place], self.first_premise[place + 1]
        premises = [self.premises[k] for k in range(first, last)]
        truth = self.whys[place] if self.whys[place] >= 0 else None
        return self.facts[place], premises, truth, self.argument_at(place)

    def known_for(self, place: int) -> list[int]:
        """The facts that were known when the argument for this one was seen."""
        self._check(place)
        if self.whys[place] > ARGUED:
            raise ValueError("no argument gave that fact")
        _, start, moment = self.used[ARGUED - self.whys[place]]
        return [self.facts[earlier] for earlier in range(start, moment)]

    def _check(self, place: int) -> None:
        if not 0 <= place < self.end:
            raise IndexError(f"the trail has no place {place}")

    def _learn(self, fact: int, why: int, depth: int) -> bool:
        """Its premises have just been written. False if it clashes."""
        place = self.end
        self.end = place + 1
        self.facts[place], self.whys[place], self.depths[place] = fact, why, depth
        self.first_premise[place + 1] = self.top
        if self.place_of[fact ^ 1] >= self.start:
            self.clash = self.place_of[fact ^ 1]
            return False
        self.place_of[fact] = place
        return True

    def _losses(self, argument: Argument, moment: int) -> int:
        """Puts the places of an argument's premises in `walked`, and counts them."""
        net, count = self.net, 0
        self.stamp += 1
        for truth in argument.truths:
            for k in range(truth * net.size, truth * net.size + net.counts[truth]):
                place = self.place_of[2 * net.members[k]]
                if self.start <= place < moment and self.seen[place] != self.stamp:
                    self.seen[place] = self.stamp
                    if argument.spared < 0 or not net.holds(argument.spared, net.members[k]):
                        self.walked[count] = place
                        count += 1
        return count

    def _reserve(self, premises: int) -> None:
        """Room for these premises, and for all the singles and conflicts that a branch can have."""
        facts = self.start + self.net.live_count + 3
        if facts > len(self.facts):
            self.facts, self.whys = _grown(self.facts, facts), _grown(self.whys, facts)
            self.depths, self.sizes = _grown(self.depths, facts), _grown(self.sizes, facts)
            self.first_premise = _grown(self.first_premise, facts)
            self.seen = _grown(self.seen, facts)
        premises += self.top + (self.net.live_count + 2) * self.net.size
        if premises > len(self.premises):
            self.premises = _grown(self.premises, premises)


def _grown(old: Ints, length: int) -> Ints:
    new = ints(2 * length)
    new[: len(old)] = old
    return new
