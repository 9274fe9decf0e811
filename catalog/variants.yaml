# The variants that --rules can name, each as the rules of a puzzle file would state it.
diagonal: {diagonal: true}
windoku: {windoku: true}
disjoint: {disjoint: true}
anti-king: {anti-king: true}
anti-knight: {anti-knight: true}
non-consecutive: {non-consecutive: true}
miracle: {anti-king: true, anti-knight: true, non-consecutive: true}
all-dots-given: {non-consecutive: true, all-black-dots-given: true}
all-black-dots-given: {all-black-dots-given: true}
all-xv-given: {all-xv-given: true}
anti-taxicab: {anti-taxicab: true}
dutch-flatmates: {dutch-flatmates: true}
global-entropy: {every-2x2: 123 456 789}
global-mod: {every-2x2: 147 258 369}
# No rule: the user vouches that a link's drawings are only decoration.
ignore-drawings: {}
