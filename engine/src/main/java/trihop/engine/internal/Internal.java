package trihop.engine.internal;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a member of an API class that is public only because other packages of the engine need it. It may change in any release. */
@Documented
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface Internal {}
