/** Binds a document to the scene of each frame, and reads the model files that it names. */
package org.glintfarm.load;
