"""A voyage or a chase under way. What happened is recorded, and the state is folded from that."""
