package trihop.engine.network;

/**
 * Some edges, in any order.
 *
 * @param ends the two proteins of each edge in turn
 * @param weights empty for all ones
 */
@SuppressWarnings("ArrayRecordComponent")
record EdgeBlock(int[] ends, float[] weights, int size) {}
