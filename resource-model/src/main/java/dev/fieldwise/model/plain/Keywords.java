package dev.fieldwise.model.plain;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** More keywords of JSON Schema for a member or a type. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER})
public @interface Keywords {
    /** As the inside of a YAML map, such as {@code "minimum: 1, default: 3"} or {@code "readOnly: true"}. */
    String value();
}
