/** What fieldwise-junit needs of a server: a record of its clients' writes, and a way back to an earlier state. */
@NullMarked
package dev.fieldwise.server.internal.harness;

import org.jspecify.annotations.NullMarked;
