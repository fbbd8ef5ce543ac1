/** A scene file as one tree that remembers where each value was written, whatever the file's syntax. */
package org.glintfarm.document;
