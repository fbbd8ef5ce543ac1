/** The immutable, serializable description of one frame. Right-handed, y up, colours in linear RGB. */
package org.glintfarm.scene;
