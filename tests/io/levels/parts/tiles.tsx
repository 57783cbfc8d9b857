<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="16" tileheight="16">
 <image source="tiles.png" width="64" height="32"/>
 <tile id="0">
  <properties>
   <property name="collides" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <objectgroup>
   <object id="1" x="0" y="0" width="4" height="16"/>
  </objectgroup>
 </tile>
</tileset>
