/**
 * Reads glTF 2.0 into a {@code Model}. jgltf's classes hold the JSON. The binary data is read here, since jgltf's own
 * readers trust the lengths that a file claims.
 */
package org.glintfarm.gltf;
