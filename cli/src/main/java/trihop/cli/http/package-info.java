/** The server's side of HTTP: guards, uploads, answers and the queue. It knows nothing of commands. */
@NullMarked
package trihop.cli.http;

import org.jspecify.annotations.NullMarked;
