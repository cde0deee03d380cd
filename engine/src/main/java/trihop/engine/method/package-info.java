/** The methods by name, and their parameters. */
@NullMarked
package trihop.engine.method;

import org.jspecify.annotations.NullMarked;
