/** Arguments, messages and exit codes; one thin class a command. */
@NullMarked
package trihop.cli;

import org.jspecify.annotations.NullMarked;
