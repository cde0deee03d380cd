/** Turns files into networks and lists, and tables of pairs into files. */
@NullMarked
package trihop.io;

import org.jspecify.annotations.NullMarked;
