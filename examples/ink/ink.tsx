<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ink" tilewidth="32" tileheight="32" tilecount="80" columns="16">
 <image source="ink.png" width="512" height="160"/>
 <tile id="48" type="door"/>
 <tile id="49" type="door_east"/>
 <tile id="50" type="door_locked"/>
 <tile id="51" type="door_locked_east"/>
 <tile id="52" type="key"/>
 <tile id="53" type="chest"/>
 <tile id="54" type="monster"/>
 <tile id="55" type="trap"/>
 <tile id="56" type="lamp"/>
 <tile id="57" type="column"/>
 <tile id="58" type="start"/>
 <tile id="59" type="goal"/>
 <tile id="60" type="stairs"/>
 <tile id="61" type="crate"/>
 <tile id="62" type="barrel"/>
 <tile id="63" type="prop"/>
 <tile id="64" type="stones"/>
 <tile id="65" type="tuft"/>
 <tile id="66" type="mushroom"/>
 <tile id="67" type="bones"/>
 <tile id="68" type="specks"/>
 <tile id="69" type="gem"/>
 <tile id="70" type="planks"/>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="Paper" color="#f4e8cc" tile="-1" probability="1"/>
   <wangcolor name="Rock" color="#c8b490" tile="-1" probability="1"/>
   <wangcolor name="Water" color="#96c0c8" tile="-1" probability="1"/>
   <wangcolor name="Moss" color="#ccd6a4" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="5" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="7" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="9" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="10" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="11" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="13" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="14" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="15" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="17" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="19" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="20" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="21" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="23" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="25" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="26" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="27" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="28" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="29" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="30" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="31" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="33" wangid="0,4,0,1,0,1,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,4,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,4,0,1"/>
   <wangtile tileid="37" wangid="0,4,0,1,0,4,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="39" wangid="0,4,0,4,0,4,0,1"/>
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,4"/>
   <wangtile tileid="41" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="42" wangid="0,1,0,4,0,1,0,4"/>
   <wangtile tileid="43" wangid="0,4,0,4,0,1,0,4"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="45" wangid="0,4,0,1,0,4,0,4"/>
   <wangtile tileid="46" wangid="0,1,0,4,0,4,0,4"/>
   <wangtile tileid="47" wangid="0,4,0,4,0,4,0,4"/>
  </wangset>
 </wangsets>
</tileset>
