# The mutants that no fixture notices, under the reason why none should or can.
