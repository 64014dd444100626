/** A service for Kafka topics, which several teams and tools can apply to. */
@NullMarked
package dev.fieldwise.example.topics;

import org.jspecify.annotations.NullMarked;
