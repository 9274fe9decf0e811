# The variants that --rules can name, each as the rules of a puzzle file would state it.
anti-king: {anti-king: true}
anti-knight: {anti-knight: true}
non-consecutive: {non-consecutive: true}
miracle: {anti-king: true, anti-knight: true, non-consecutive: true}
