def is_tree(heads):
    """Whether one word hangs from the root, and all others lead to it. Words are counted from 1."""

    def reaches_root(word):
        for _ in heads:
            word = word and heads[word - 1]
        return word == 0

    return list(heads).count(0) == 1 and all(map(reaches_root, range(1, len(heads) + 1)))
