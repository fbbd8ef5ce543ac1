<?xml version="1.0" encoding="UTF-8"?>
<!-- A room in the classic form: the eye is at the origin and looks down -z. -->
<scene>
  <resolution width="960" height="640"/>
  <camera><specs fov="50"/></camera>
  <lights>
    <light><position x="-3" y="3" z="-4"/><color r="1" g="0.95" b="0.85"/></light>
    <light><position x="3.5" y="2.5" z="-2"/><color r="0.85" g="0.9" b="1"/></light>
  </lights>
  <objects>
    <planes>
      <plane> <!-- floor -->
        <point x="0" y="-3" z="0"/><normal x="0" y="1" z="0"/>
        <color r="0.9" g="0.85" b="0.75"/><specs ref="0.12" diff="0.85" ambi="0.2" spec="0"/>
      </plane>
      <plane> <!-- ceiling -->
        <point x="0" y="4" z="0"/><normal x="0" y="-1" z="0"/>
        <color r="1" g="1" b="1"/><specs ref="0" diff="0.85" ambi="0.4" spec="0"/>
      </plane>
      <plane> <!-- left wall -->
        <point x="-6" y="0" z="0"/><normal x="1" y="0" z="0"/>
        <color r="0.9" g="0.3" b="0.25"/><specs ref="0" diff="0.95" ambi="0.3" spec="0"/>
      </plane>
      <plane> <!-- right wall -->
        <point x="6" y="0" z="0"/><normal x="-1" y="0" z="0"/>
        <color r="0.25" g="0.55" b="0.9"/><specs ref="0" diff="0.95" ambi="0.3" spec="0"/>
      </plane>
      <plane> <!-- back wall -->
        <point x="0" y="0" z="-15"/><normal x="0" y="0" z="1"/>
        <color r="0.85" g="0.85" b="0.8"/><specs ref="0" diff="0.7" ambi="0.15" spec="0"/>
      </plane>
    </planes>
    <spheres>
      <sphere radius="1.8"> <!-- the mirror ball -->
        <center x="-2.8" y="-1.2" z="-11"/>
        <color r="1" g="1" b="1"/><specs ref="0.85" diff="0.05" ambi="0.02" spec="0.8"/>
      </sphere>
      <sphere radius="1">
        <center x="0" y="-2" z="-8.5"/>
        <color r="0.95" g="0.35" b="0.1"/><specs ref="0" diff="0.85" ambi="0.2" spec="0.6"/>
      </sphere>
      <sphere radius="0.6">
        <center x="-2.4" y="-2.4" z="-7.6"/>
        <color r="0.2" g="0.75" b="0.4"/><specs ref="0.1" diff="0.8" ambi="0.2" spec="0.6"/>
      </sphere>
    </spheres>
    <triangles> <!-- the pyramid -->
      <triangle>
        <point x="0.9" y="-3" z="-10.6"/><point x="3.3" y="-3" z="-8.7"/><point x="3.05" y="0.8" z="-10.85"/>
        <color r="1" g="0.8" b="0.2"/><specs ref="0.05" diff="0.85" ambi="0.2" spec="0.3"/>
      </triangle>
      <triangle>
        <point x="3.3" y="-3" z="-8.7"/><point x="5.2" y="-3" z="-11.1"/><point x="3.05" y="0.8" z="-10.85"/>
        <color r="1" g="0.8" b="0.2"/><specs ref="0.05" diff="0.85" ambi="0.2" spec="0.3"/>
      </triangle>
      <triangle>
        <point x="5.2" y="-3" z="-11.1"/><point x="2.8" y="-3" z="-13"/><point x="3.05" y="0.8" z="-10.85"/>
        <color r="1" g="0.8" b="0.2"/><specs ref="0.05" diff="0.85" ambi="0.2" spec="0.3"/>
      </triangle>
      <triangle>
        <point x="2.8" y="-3" z="-13"/><point x="0.9" y="-3" z="-10.6"/><point x="3.05" y="0.8" z="-10.85"/>
        <color r="1" g="0.8" b="0.2"/><specs ref="0.05" diff="0.85" ambi="0.2" spec="0.3"/>
      </triangle>
    </triangles>
  </objects>
</scene>
