package dev.fieldwise.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Has a {@code KubernetesClient} that {@link WithApplyServer} injects act as a service account, which may do only what its roles allow. */
@Documented
@Target({ElementType.FIELD, ElementType.PARAMETER})
@Retention(RetentionPolicy.RUNTIME)
public @interface AsServiceAccount {
    /** {@code NAMESPACE/NAME}. The default is the one account that the {@link WithApplyServer#rbac} files bind. */
    String value() default "";
}
