<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="undercroft" tilewidth="16" tileheight="16" tilecount="4080" columns="48">
 <image source="undercroft.png" width="768" height="1360"/>
 <tile id="0"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="1"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="2"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="3"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="4"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="5"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="6"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="7"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="8"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="9"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="10"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="11"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="12"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="13"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="14"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="15"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="16"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="17"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="18"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="19"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="20"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="21"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="22"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="23"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="24"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="25"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="26"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="27"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="28"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="29"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="30"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="31"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="32"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="33"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="34"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="35"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="36"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="37"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="38"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="39"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="40"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="41"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="42"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="43"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="44"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="45"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="46"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="47"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="48"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="49"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="50"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="51"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="52"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="53"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="54"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="55"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="56"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="57"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="58"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="59"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="60"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="61"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="62"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="63"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="64"><properties><property name="art" value="door"/></properties></tile>
 <tile id="65"><properties><property name="art" value="door"/></properties></tile>
 <tile id="66"><properties><property name="art" value="door"/></properties></tile>
 <tile id="67"><properties><property name="art" value="door"/></properties></tile>
 <tile id="68"><properties><property name="art" value="door"/></properties></tile>
 <tile id="69"><properties><property name="art" value="door"/></properties></tile>
 <tile id="70"><properties><property name="art" value="door"/></properties></tile>
 <tile id="71"><properties><property name="art" value="door"/></properties></tile>
 <tile id="72"><properties><property name="art" value="door"/></properties></tile>
 <tile id="73"><properties><property name="art" value="door"/></properties></tile>
 <tile id="74"><properties><property name="art" value="door"/></properties></tile>
 <tile id="75"><properties><property name="art" value="door"/></properties></tile>
 <tile id="76"><properties><property name="art" value="door"/></properties></tile>
 <tile id="77"><properties><property name="art" value="door"/></properties></tile>
 <tile id="78"><properties><property name="art" value="door"/></properties></tile>
 <tile id="79"><properties><property name="art" value="door"/></properties></tile>
 <tile id="80"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="81"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="82"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="83"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="84"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="85"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="86"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="87"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="88"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="89"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="90"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="91"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="92"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="93"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="94"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="95"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="96"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="97"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="98"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="99"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="100"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="101"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="102"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="103"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="104"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="105"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="106"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="107"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="108"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="109"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="110"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="111"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="112"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="113"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="114"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="115"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="116"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="117"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="118"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="119"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="120"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="121"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="122"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="123"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="124"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="125"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="126"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="127"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="128"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="129"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="130"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="131"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="132"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="133"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="134"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="135"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="136"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="137"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="138"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="139"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="140"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="141"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="142"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="143"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="144"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="145"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="146"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="147"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="148"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="149"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="150"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="151"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="152"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="153"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="154"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="155"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="156"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="157"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="158"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="159"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="160"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="161"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="162"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="163"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="164"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="165"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="166"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="167"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="168"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="169"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="170"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="171"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="172"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="173"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="174"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="175"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="176"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="177"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="178"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="179"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="180"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="181"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="182"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="183"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="184"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="185"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="186"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="187"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="188"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="189"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="190"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="191"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="192"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="193"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="194"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="195"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="196"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="197"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="198"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="199"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="200"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="201"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="202"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="203"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="204"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="205"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="206"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="207"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="208"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="209"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="210"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="211"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="212"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="213"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="214"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="215"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="216"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="217"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="218"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="219"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="220"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="221"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="222"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="223"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="224"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="225"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="226"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="227"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="228"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="229"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="230"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="231"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="232"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="233"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="234"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="235"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="236"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="237"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="240"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="241"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="242"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="243"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="244"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="245"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="246"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="247"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="248"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="249"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="250"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="251"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="252"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="253"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="256"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="257"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="258"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="259"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="260"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="261"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="262"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="263"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="264"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="265"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="266"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="267"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="268"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="269"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="272"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="273"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="274"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="275"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="276"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="277"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="278"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="279"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="280"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="281"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="282"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="283"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="284"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="285"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="286"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="287"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="288"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="289"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="290"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="291"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="292"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="293"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="294"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="295"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="296"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="297"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="298"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="299"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="300"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="301"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="302"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="303"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="304"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="305"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="306"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="307"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="308"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="309"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="310"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="311"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="312"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="313"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="314"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="315"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="316"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="317"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="318"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="319"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="320"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="321"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="322"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="323"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="324"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="325"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="326"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="327"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="328"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="329"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="330"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="331"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="332"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="333"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="334"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="335"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="336"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="337"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="338"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="339"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="340"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="341"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="342"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="343"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="344"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="345"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="346"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="347"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="348"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="349"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="350"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="351"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="352"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="353"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="354"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="355"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="356"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="357"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="358"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="359"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="360"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="361"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="362"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="363"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="364"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="365"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="366"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="367"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="368"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="369"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="370"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="371"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="372"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="373"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="374"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="375"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="376"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="377"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="378"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="379"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="380"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="381"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="382"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="383"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="384"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="385"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="386"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="387"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="388"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="389"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="390"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="391"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="392"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="393"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="394"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="395"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="396"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="397"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="398"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="399"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="400"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="401"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="402"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="403"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="404"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="405"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="406"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="407"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="408"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="409"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="410"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="411"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="412"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="413"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="414"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="415"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="416"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="417"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="418"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="419"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="420"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="421"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="422"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="423"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="424"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="425"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="426"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="427"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="428"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="429"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="432"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="433"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="434"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="435"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="436"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="437"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="438"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="439"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="440"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="441"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="442"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="443"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="444"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="445"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="448"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="449"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="450"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="451"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="452"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="453"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="454"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="455"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="456"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="457"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="458"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="459"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="460"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="461"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="464"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="465"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="466"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="467"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="468"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="469"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="470"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="471"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="472"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="473"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="474"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="475"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="476"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="477"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="478"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="479"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="480"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="481"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="482"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="483"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="484"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="485"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="486"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="487"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="488"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="489"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="490"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="491"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="492"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="493"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="494"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="495"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="496"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="497"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="498"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="499"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="500"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="501"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="502"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="503"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="504"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="505"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="506"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="507"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="508"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="509"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="510"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="511"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="512"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="513"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="514"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="515"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="516"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="517"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="518"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="519"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="520"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="521"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="522"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="523"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="524"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="525"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="526"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="527"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="528"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="529"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="530"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="531"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="532"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="533"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="534"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="535"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="536"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="537"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="538"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="539"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="540"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="541"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="542"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="543"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="544"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="545"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="546"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="547"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="548"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="549"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="550"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="551"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="552"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="553"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="554"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="555"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="556"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="557"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="558"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="559"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="560"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="561"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="562"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="563"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="564"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="565"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="566"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="567"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="568"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="569"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="570"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="571"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="572"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="573"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="574"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="575"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="576"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="577"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="578"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="579"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="580"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="581"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="582"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="583"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="584"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="585"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="586"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="587"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="588"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="589"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="590"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="591"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="592"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="593"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="594"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="595"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="596"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="597"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="598"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="599"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="600"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="601"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="602"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="603"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="604"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="605"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="606"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="607"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="608"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="609"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="610"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="611"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="612"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="613"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="614"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="615"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="616"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="617"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="618"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="619"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="620"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="621"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="622"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="623"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="624"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="625"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="626"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="627"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="628"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="629"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="630"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="631"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="632"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="633"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="634"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="635"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="636"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="637"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="640"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="641"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="642"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="643"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="644"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="645"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="646"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="647"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="648"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="649"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="650"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="651"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="652"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="653"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="656"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="657"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="658"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="659"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="660"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="661"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="662"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="663"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="664"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="665"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="666"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="667"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="668"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="669"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="672"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="673"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="674"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="675"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="676"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="677"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="678"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="679"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="680"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="681"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="682"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="683"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="684"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="685"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="686"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="687"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="688"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="689"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="690"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="691"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="692"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="693"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="694"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="695"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="696"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="697"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="698"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="699"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="700"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="701"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="702"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="703"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="704"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="705"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="706"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="707"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="708"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="709"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="710"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="711"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="712"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="713"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="714"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="715"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="716"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="717"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="718"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="719"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="720"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="721"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="722"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="723"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="724"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="725"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="726"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="727"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="728"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="729"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="730"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="731"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="732"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="733"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="734"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="735"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="752"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="753"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="754"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="755"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="756"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="757"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="758"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="759"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="760"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="761"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="762"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="763"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="764"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="765"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="766"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="767"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="768"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="769"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="770"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="771"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="772"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="773"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="774"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="775"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="776"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="777"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="778"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="779"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="780"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="781"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="782"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="783"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="816"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="817"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="818"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="819"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="820"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="821"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="822"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="823"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="824"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="825"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="826"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="827"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="828"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="829"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="1024"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1025"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1026"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1027"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1028"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1029"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1030"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1031"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1032"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1033"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1034"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1035"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1036"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1037"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1038"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1039"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1088"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1089"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1090"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1091"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1092"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1093"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1094"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1095"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1096"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1097"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1098"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1099"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1100"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1101"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1102"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1103"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1360"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1361"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1362"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1363"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1364"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1365"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1366"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1367"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1368"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1369"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1370"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1371"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1372"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1373"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1374"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1375"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1408"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1409"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1410"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1411"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1412"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1413"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1414"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1415"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1416"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1417"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1418"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1419"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1420"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1421"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1422"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1423"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1456"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1457"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1458"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1459"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1460"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1461"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1462"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1463"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1464"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1465"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1466"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1467"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1468"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1469"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1470"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1471"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1680"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1681"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1682"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1683"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1684"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1685"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1686"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1687"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1688"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1689"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1690"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1691"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1692"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1693"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1694"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1695"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1728"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1729"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1730"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1731"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1732"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1733"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1734"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1735"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1736"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1737"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1738"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1739"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1740"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1741"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1742"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1743"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1792"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1793"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1794"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1795"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1796"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1797"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1798"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1799"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1800"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1801"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1802"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1803"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1804"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1805"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1806"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1807"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="2000"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2001"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2002"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2003"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2004"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2005"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2006"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2007"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2008"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2009"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2010"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2011"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2012"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2013"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2014"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2015"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2064"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2065"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2066"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2067"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2068"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2069"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2070"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2071"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2072"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2073"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2074"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2075"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2076"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2077"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2078"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2079"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2128"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2129"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2130"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2131"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2132"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2133"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2134"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2135"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2136"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2137"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2138"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2139"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2140"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2141"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2142"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2143"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2336"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2337"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2338"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2339"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2340"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2341"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2342"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2343"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2344"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2345"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2346"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2347"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2348"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2349"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2350"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2351"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2464"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2465"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2466"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2467"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2468"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2469"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2470"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2471"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2472"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2473"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2474"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2475"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2476"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2477"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2478"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2479"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2512"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2513"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2514"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2515"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2516"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2517"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2518"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2519"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2520"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2521"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2522"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2523"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2524"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2525"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2526"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2527"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2560"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2561"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2562"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2563"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2564"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2565"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2566"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2567"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2568"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2569"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2570"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2571"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2572"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2573"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2574"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2575"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2608"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2609"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2610"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2611"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2612"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2613"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2614"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2615"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2616"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2617"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2618"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2619"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2620"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2621"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2656"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2657"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2658"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2659"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2660"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2661"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2662"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2663"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2664"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2665"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2666"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2667"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2668"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2669"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2670"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2671"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2672"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2673"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2674"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2675"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2676"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2677"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2678"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2679"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2680"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2681"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2682"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2683"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2684"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2685"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2686"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2687"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="2704"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2705"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2706"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2707"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2708"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2709"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2710"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2711"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2712"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2713"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2714"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2715"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2716"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2717"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2718"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2719"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2720"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2721"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2722"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2723"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2724"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2725"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2726"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2727"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2728"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2729"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2730"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2731"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2732"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2733"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2734"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2735"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2736"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2737"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2738"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2739"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2740"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2741"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2742"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2743"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2744"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2745"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2746"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2747"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2748"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2749"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2750"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2751"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="2752"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2753"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2754"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2755"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2756"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2757"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2758"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2759"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2760"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2761"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2762"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2763"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2764"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2765"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2766"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2767"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2768"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2769"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2770"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2771"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2772"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2773"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2774"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2775"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2776"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2777"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2778"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2779"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2780"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2781"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2782"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2783"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2784"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2785"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2786"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2787"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2788"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2789"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2790"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2791"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2792"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2793"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2794"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2795"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2796"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2797"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2798"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2799"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="2800"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2801"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2802"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2803"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2804"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2805"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2806"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2807"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2808"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2809"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2810"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2811"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2812"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2813"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2816"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2817"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2818"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2819"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2820"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2821"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2822"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2823"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2824"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2825"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2826"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2827"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2828"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2829"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2830"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2831"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2832"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2833"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2834"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2835"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2836"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2837"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2838"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2839"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2840"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2841"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2842"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2843"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2844"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2845"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2846"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2847"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="2848"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2849"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2850"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2851"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2852"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2853"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2854"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2855"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2856"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2857"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2858"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2859"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2860"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2861"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2862"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2863"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="2864"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2865"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2866"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2867"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2868"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2869"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2870"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2871"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2872"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2873"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2874"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2875"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2876"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2877"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2880"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2881"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2882"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2883"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2884"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2885"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2886"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2887"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2888"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2889"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2890"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2891"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2892"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2893"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2894"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2895"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="2896"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2897"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2898"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2899"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2900"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2901"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2902"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2903"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2904"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2905"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2906"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2907"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2908"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2909"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2910"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2911"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="2912"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2913"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2914"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2915"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2916"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2917"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2918"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2919"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2920"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2921"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2922"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2923"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2924"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2925"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2926"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2927"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="2928"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2929"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2930"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2931"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2932"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2933"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2934"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2935"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2936"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2937"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2938"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2939"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2940"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2941"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2942"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2943"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="2944"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2945"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2946"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2947"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2948"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2949"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2950"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2951"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2952"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2953"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2954"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2955"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2956"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2957"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2958"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2959"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="2960"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2961"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2962"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2963"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2964"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2965"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2966"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2967"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2968"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2969"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2970"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2971"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2972"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2973"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2974"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2975"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="2976"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2977"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2978"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2979"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2980"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2981"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2982"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2983"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2984"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2985"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2986"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2987"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2988"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2989"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2990"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2991"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="2992"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="2993"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="2994"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="2995"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="2996"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="2997"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="2998"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="2999"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3000"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3001"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3002"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3003"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3004"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3005"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3006"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3007"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3008"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3009"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3010"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3011"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3012"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3013"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3014"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3015"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3016"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3017"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3018"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3019"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3020"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3021"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3022"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3023"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3024"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3025"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3026"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3027"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3028"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3029"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3030"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3031"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3032"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3033"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3034"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3035"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3036"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3037"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3038"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3039"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3040"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3041"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3042"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3043"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3044"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3045"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3046"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3047"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3048"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3049"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3050"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3051"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3052"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3053"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3054"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3055"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3056"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3057"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3058"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3059"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3060"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3061"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3062"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3063"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3064"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3065"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3066"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3067"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3068"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3069"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3070"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3071"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3072"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3073"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3074"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3075"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3076"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3077"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3078"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3079"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3080"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3081"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3082"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3083"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3084"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3085"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3086"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3087"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3088"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3089"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3090"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3091"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3092"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3093"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3094"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3095"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3096"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3097"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3098"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3099"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3100"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3101"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3102"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3103"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3104"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3105"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3106"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3107"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3108"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3109"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3110"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3111"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3112"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3113"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3114"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3115"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3116"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3117"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3118"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3119"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3120"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3121"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3122"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3123"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3124"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3125"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3126"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3127"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3128"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3129"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3130"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3131"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3132"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3133"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3134"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3135"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3136"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3137"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3138"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3139"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3140"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3141"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3142"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3143"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3144"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3145"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3146"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3147"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3148"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3149"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3150"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3151"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3152"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3153"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3154"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3155"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3156"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3157"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3158"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3159"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3160"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3161"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3162"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3163"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3164"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3165"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3166"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3167"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3168"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3169"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3170"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3171"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3172"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3173"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3174"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3175"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3176"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3177"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3178"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3179"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3180"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3181"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3182"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3183"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3184"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3185"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3186"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3187"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3188"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3189"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3190"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3191"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3192"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3193"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3194"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3195"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3196"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3197"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3198"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3199"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3200"><properties><property name="art" value="door"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3201"><properties><property name="art" value="door"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3202"><properties><property name="art" value="door"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3203"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3204"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3205"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3206"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3207"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3208"><properties><property name="art" value="door_locked"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3209"><properties><property name="art" value="door_locked"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3210"><properties><property name="art" value="door_locked"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3211"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3212"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3213"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3214"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3215"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3216"><properties><property name="art" value="lock_1"/></properties></tile>
 <tile id="3217"><properties><property name="art" value="key_1"/></properties></tile>
 <tile id="3218"><properties><property name="art" value="lock_2"/></properties></tile>
 <tile id="3219"><properties><property name="art" value="key_2"/></properties></tile>
 <tile id="3220"><properties><property name="art" value="lock_3"/></properties></tile>
 <tile id="3221"><properties><property name="art" value="key_3"/></properties></tile>
 <tile id="3222"><properties><property name="art" value="lock_4"/></properties></tile>
 <tile id="3223"><properties><property name="art" value="key_4"/></properties></tile>
 <tile id="3224"><properties><property name="art" value="lock_5"/></properties></tile>
 <tile id="3225"><properties><property name="art" value="key_5"/></properties></tile>
 <tile id="3226"><properties><property name="art" value="lock_6"/></properties></tile>
 <tile id="3227"><properties><property name="art" value="key_6"/></properties></tile>
 <tile id="3228"><properties><property name="art" value="lock_7"/></properties></tile>
 <tile id="3229"><properties><property name="art" value="key_7"/></properties></tile>
 <tile id="3230"><properties><property name="art" value="lock_8"/></properties></tile>
 <tile id="3231"><properties><property name="art" value="key_8"/></properties></tile>
 <tile id="3232"><properties><property name="art" value="lock_mark_1"/></properties></tile>
 <tile id="3233"><properties><property name="art" value="key_mark_1"/></properties></tile>
 <tile id="3234"><properties><property name="art" value="lock_mark_2"/></properties></tile>
 <tile id="3235"><properties><property name="art" value="key_mark_2"/></properties></tile>
 <tile id="3236"><properties><property name="art" value="lock_mark_3"/></properties></tile>
 <tile id="3237"><properties><property name="art" value="key_mark_3"/></properties></tile>
 <tile id="3238"><properties><property name="art" value="lock_mark_4"/></properties></tile>
 <tile id="3239"><properties><property name="art" value="key_mark_4"/></properties></tile>
 <tile id="3240"><properties><property name="art" value="lock_mark_5"/></properties></tile>
 <tile id="3241"><properties><property name="art" value="key_mark_5"/></properties></tile>
 <tile id="3242"><properties><property name="art" value="lock_mark_6"/></properties></tile>
 <tile id="3243"><properties><property name="art" value="key_mark_6"/></properties></tile>
 <tile id="3244"><properties><property name="art" value="lock_mark_7"/></properties></tile>
 <tile id="3245"><properties><property name="art" value="key_mark_7"/></properties></tile>
 <tile id="3246"><properties><property name="art" value="lock_mark_8"/></properties></tile>
 <tile id="3247"><properties><property name="art" value="key_mark_8"/></properties></tile>
 <tile id="3248"><properties><property name="art" value="freezer_rack"/></properties></tile>
 <tile id="3249"><properties><property name="art" value="freezer_rack"/></properties></tile>
 <tile id="3250"><properties><property name="art" value="freezer_rack"/></properties></tile>
 <tile id="3251"><properties><property name="art" value="freezer_rack"/></properties></tile>
 <tile id="3252"><properties><property name="art" value="carcass"/></properties></tile>
 <tile id="3253"><properties><property name="art" value="carcass"/></properties></tile>
 <tile id="3254"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3255"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3256"><properties><property name="art" value="chiller"/></properties></tile>
 <tile id="3257"><properties><property name="art" value="chiller"/></properties></tile>
 <tile id="3258"><properties><property name="art" value="chiller"/></properties></tile>
 <tile id="3259"><properties><property name="art" value="chiller"/></properties></tile>
 <tile id="3260"><properties><property name="art" value="ice"/></properties></tile>
 <tile id="3261"><properties><property name="art" value="ice"/></properties></tile>
 <tile id="3262"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3263"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3265"><properties><property name="art" value="key_1"/></properties></tile>
 <tile id="3267"><properties><property name="art" value="key_2"/></properties></tile>
 <tile id="3268"><properties><property name="art" value="meat_hook"/></properties></tile>
 <tile id="3269"><properties><property name="art" value="key_3"/></properties></tile>
 <tile id="3270"><properties><property name="art" value="knife_rack"/></properties></tile>
 <tile id="3271"><properties><property name="art" value="key_4"/></properties></tile>
 <tile id="3272"><properties><property name="art" value="knife_rack"/></properties></tile>
 <tile id="3273"><properties><property name="art" value="key_5"/></properties></tile>
 <tile id="3274"><properties><property name="art" value="knife_rack"/></properties></tile>
 <tile id="3275"><properties><property name="art" value="key_6"/></properties></tile>
 <tile id="3276"><properties><property name="art" value="knife_rack"/></properties></tile>
 <tile id="3277"><properties><property name="art" value="key_7"/></properties></tile>
 <tile id="3278"><properties><property name="art" value="blood"/></properties></tile>
 <tile id="3279"><properties><property name="art" value="key_8"/></properties></tile>
 <tile id="3280"><properties><property name="art" value="blood"/></properties></tile>
 <tile id="3281"><properties><property name="art" value="key_mark_1"/></properties></tile>
 <tile id="3282"><properties><property name="art" value="sacks"/></properties></tile>
 <tile id="3283"><properties><property name="art" value="key_mark_2"/></properties></tile>
 <tile id="3284"><properties><property name="art" value="shelf"/></properties></tile>
 <tile id="3285"><properties><property name="art" value="key_mark_3"/></properties></tile>
 <tile id="3286"><properties><property name="art" value="shelf"/></properties></tile>
 <tile id="3287"><properties><property name="art" value="key_mark_4"/></properties></tile>
 <tile id="3288"><properties><property name="art" value="locker"/></properties></tile>
 <tile id="3289"><properties><property name="art" value="key_mark_5"/></properties></tile>
 <tile id="3290"><properties><property name="art" value="table"/></properties></tile>
 <tile id="3291"><properties><property name="art" value="key_mark_6"/></properties></tile>
 <tile id="3292"><properties><property name="art" value="table"/></properties></tile>
 <tile id="3293"><properties><property name="art" value="key_mark_7"/></properties></tile>
 <tile id="3294"><properties><property name="art" value="chair"/></properties></tile>
 <tile id="3295"><properties><property name="art" value="key_mark_8"/></properties></tile>
 <tile id="3296"><properties><property name="art" value="freezer_rack"/></properties></tile>
 <tile id="3297"><properties><property name="art" value="freezer_rack"/></properties></tile>
 <tile id="3298"><properties><property name="art" value="freezer_rack"/></properties></tile>
 <tile id="3299"><properties><property name="art" value="freezer_rack"/></properties></tile>
 <tile id="3300"><properties><property name="art" value="carcass"/></properties></tile>
 <tile id="3301"><properties><property name="art" value="carcass"/></properties></tile>
 <tile id="3302"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3303"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3304"><properties><property name="art" value="chiller"/></properties></tile>
 <tile id="3307"><properties><property name="art" value="shelf"/></properties></tile>
 <tile id="3308"><properties><property name="art" value="shelf"/></properties></tile>
 <tile id="3309"><properties><property name="art" value="chair"/></properties></tile>
 <tile id="3310"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3311"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3312"><properties><property name="art" value="butcher_block"/></properties></tile>
 <tile id="3313"><properties><property name="art" value="chair"/></properties></tile>
 <tile id="3314"><properties><property name="art" value="butcher_block"/></properties></tile>
 <tile id="3315"><properties><property name="art" value="table"/></properties></tile>
 <tile id="3316"><properties><property name="art" value="table"/></properties></tile>
 <tile id="3317"><properties><property name="art" value="chair"/></properties></tile>
 <tile id="3318"><properties><property name="art" value="knife_rack"/></properties></tile>
 <tile id="3319"><properties><property name="art" value="stool"/></properties></tile>
 <tile id="3320"><properties><property name="art" value="bench"/></properties></tile>
 <tile id="3321"><properties><property name="art" value="bench"/></properties></tile>
 <tile id="3322"><properties><property name="art" value="bench"/></properties></tile>
 <tile id="3323"><properties><property name="art" value="bench"/></properties></tile>
 <tile id="3324"><properties><property name="art" value="bench"/></properties></tile>
 <tile id="3325"><properties><property name="art" value="bench"/></properties></tile>
 <tile id="3326"><properties><property name="art" value="plant"/></properties></tile>
 <tile id="3327"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3328"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3329"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3330"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3331"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3332"><properties><property name="art" value="shelf"/></properties></tile>
 <tile id="3333"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="3334"><properties><property name="art" value="shelf"/></properties></tile>
 <tile id="3335"><properties><property name="art" value="papers"/></properties></tile>
 <tile id="3336"><properties><property name="art" value="locker"/></properties></tile>
 <tile id="3337"><properties><property name="art" value="papers"/></properties></tile>
 <tile id="3338"><properties><property name="art" value="table"/></properties></tile>
 <tile id="3339"><properties><property name="art" value="debris"/></properties></tile>
 <tile id="3340"><properties><property name="art" value="table"/></properties></tile>
 <tile id="3341"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3342"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3343"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3344"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3345"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3346"><properties><property name="art" value="freezer_rack"/></properties></tile>
 <tile id="3347"><properties><property name="art" value="freezer_rack"/></properties></tile>
 <tile id="3348"><properties><property name="art" value="debris"/></properties></tile>
 <tile id="3349"><properties><property name="art" value="debris"/></properties></tile>
 <tile id="3350"><properties><property name="art" value="puddle"/></properties></tile>
 <tile id="3351"><properties><property name="art" value="puddle"/></properties></tile>
 <tile id="3352"><properties><property name="art" value="cobweb"/></properties></tile>
 <tile id="3353"><properties><property name="art" value="butcher_block"/></properties></tile>
 <tile id="3354"><properties><property name="art" value="butcher_block"/></properties></tile>
 <tile id="3355"><properties><property name="art" value="shelf"/></properties></tile>
 <tile id="3356"><properties><property name="art" value="shelf"/></properties></tile>
 <tile id="3357"><properties><property name="art" value="sign"/></properties></tile>
 <tile id="3358"><properties><property name="art" value="sign"/></properties></tile>
 <tile id="3359"><properties><property name="art" value="sign"/></properties></tile>
 <tile id="3360"><properties><property name="art" value="butcher_block"/></properties></tile>
 <tile id="3361"><properties><property name="art" value="sign"/></properties></tile>
 <tile id="3362"><properties><property name="art" value="butcher_block"/></properties></tile>
 <tile id="3363"><properties><property name="art" value="anvil"/></properties></tile>
 <tile id="3364"><properties><property name="art" value="sawhorse"/></properties></tile>
 <tile id="3365"><properties><property name="art" value="tool_board"/></properties></tile>
 <tile id="3366"><properties><property name="art" value="tool_board"/></properties></tile>
 <tile id="3367"><properties><property name="art" value="tool_board"/></properties></tile>
 <tile id="3368"><properties><property name="art" value="tool_board"/></properties></tile>
 <tile id="3369"><properties><property name="art" value="weapon_rack"/></properties></tile>
 <tile id="3370"><properties><property name="art" value="weapon_rack"/></properties></tile>
 <tile id="3371"><properties><property name="art" value="armour_stand"/></properties></tile>
 <tile id="3372"><properties><property name="art" value="bench"/></properties></tile>
 <tile id="3373"><properties><property name="art" value="bench"/></properties></tile>
 <tile id="3374"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3375"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3376"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3377"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3378"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3379"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3380"><properties><property name="art" value="shelf"/></properties></tile>
 <tile id="3381"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3382"><properties><property name="art" value="shelf"/></properties></tile>
 <tile id="3383"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3384"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3385"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3386"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3387"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3388"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3389"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3390"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3391"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3392"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3393"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3394"><properties><property name="art" value="reception_desk"/></properties></tile>
 <tile id="3395"><properties><property name="art" value="reception_desk"/></properties></tile>
 <tile id="3396"><properties><property name="art" value="reception_desk"/></properties></tile>
 <tile id="3397"><properties><property name="art" value="reception_desk"/></properties></tile>
 <tile id="3398"><properties><property name="art" value="coat_stand"/></properties></tile>
 <tile id="3399"><properties><property name="art" value="call_panel"/></properties></tile>
 <tile id="3400"><properties><property name="art" value="call_panel"/></properties></tile>
 <tile id="3401"><properties><property name="art" value="call_panel"/></properties></tile>
 <tile id="3402"><properties><property name="art" value="call_panel"/></properties></tile>
 <tile id="3403"><properties><property name="art" value="stove"/></properties></tile>
 <tile id="3404"><properties><property name="art" value="counter"/></properties></tile>
 <tile id="3406"><properties><property name="art" value="counter"/></properties></tile>
 <tile id="3407"><properties><property name="art" value="counter"/></properties></tile>
 <tile id="3408"><properties><property name="art" value="sink"/></properties></tile>
 <tile id="3409"><properties><property name="art" value="fridge"/></properties></tile>
 <tile id="3410"><properties><property name="art" value="dining_table"/></properties></tile>
 <tile id="3411"><properties><property name="art" value="dining_table"/></properties></tile>
 <tile id="3412"><properties><property name="art" value="dining_table"/></properties></tile>
 <tile id="3413"><properties><property name="art" value="tool_board"/></properties></tile>
 <tile id="3414"><properties><property name="art" value="dining_table"/></properties></tile>
 <tile id="3415"><properties><property name="art" value="vending_machine"/></properties></tile>
 <tile id="3416"><properties><property name="art" value="toilet"/></properties></tile>
 <tile id="3417"><properties><property name="art" value="weapon_rack"/></properties></tile>
 <tile id="3418"><properties><property name="art" value="weapon_rack"/></properties></tile>
 <tile id="3419"><properties><property name="art" value="armour_stand"/></properties></tile>
 <tile id="3420"><properties><property name="art" value="toilet"/></properties></tile>
 <tile id="3421"><properties><property name="art" value="toilet"/></properties></tile>
 <tile id="3422"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3423"><properties><property name="art" value="toilet"/></properties></tile>
 <tile id="3424"><properties><property name="art" value="washbasin"/></properties></tile>
 <tile id="3425"><properties><property name="art" value="bathtub"/></properties></tile>
 <tile id="3426"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3427"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3428"><properties><property name="art" value="bathtub"/></properties></tile>
 <tile id="3429"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3430"><properties><property name="art" value="bathtub"/></properties></tile>
 <tile id="3431"><properties><property name="art" value="bathtub"/></properties></tile>
 <tile id="3432"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3433"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3434"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3435"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3436"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3437"><properties><property name="art" value="cot"/></properties></tile>
 <tile id="3438"><properties><property name="art" value="cot"/></properties></tile>
 <tile id="3439"><properties><property name="art" value="cot"/></properties></tile>
 <tile id="3440"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3441"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3442"><properties><property name="art" value="reception_desk"/></properties></tile>
 <tile id="3443"><properties><property name="art" value="reception_desk"/></properties></tile>
 <tile id="3444"><properties><property name="art" value="reception_desk"/></properties></tile>
 <tile id="3445"><properties><property name="art" value="reception_desk"/></properties></tile>
 <tile id="3446"><properties><property name="art" value="coat_stand"/></properties></tile>
 <tile id="3447"><properties><property name="art" value="call_panel"/></properties></tile>
 <tile id="3448"><properties><property name="art" value="cot"/></properties></tile>
 <tile id="3449"><properties><property name="art" value="cot"/></properties></tile>
 <tile id="3450"><properties><property name="art" value="cage"/></properties></tile>
 <tile id="3451"><properties><property name="art" value="stove"/></properties></tile>
 <tile id="3452"><properties><property name="art" value="counter"/></properties></tile>
 <tile id="3453"><properties><property name="art" value="shackles"/></properties></tile>
 <tile id="3454"><properties><property name="art" value="counter"/></properties></tile>
 <tile id="3455"><properties><property name="art" value="counter"/></properties></tile>
 <tile id="3456"><properties><property name="art" value="sink"/></properties></tile>
 <tile id="3457"><properties><property name="art" value="fridge"/></properties></tile>
 <tile id="3458"><properties><property name="art" value="shackles"/></properties></tile>
 <tile id="3459"><properties><property name="art" value="shackles"/></properties></tile>
 <tile id="3460"><properties><property name="art" value="dining_table"/></properties></tile>
 <tile id="3461"><properties><property name="art" value="shackles"/></properties></tile>
 <tile id="3462"><properties><property name="art" value="dining_table"/></properties></tile>
 <tile id="3463"><properties><property name="art" value="vending_machine"/></properties></tile>
 <tile id="3464"><properties><property name="art" value="bucket"/></properties></tile>
 <tile id="3466"><properties><property name="art" value="generator"/></properties></tile>
 <tile id="3467"><properties><property name="art" value="machine"/></properties></tile>
 <tile id="3468"><properties><property name="art" value="machine"/></properties></tile>
 <tile id="3469"><properties><property name="art" value="control_panel"/></properties></tile>
 <tile id="3470"><properties><property name="art" value="control_panel"/></properties></tile>
 <tile id="3471"><properties><property name="art" value="control_panel"/></properties></tile>
 <tile id="3472"><properties><property name="art" value="washbasin"/></properties></tile>
 <tile id="3473"><properties><property name="art" value="bathtub"/></properties></tile>
 <tile id="3474"><properties><property name="art" value="control_panel"/></properties></tile>
 <tile id="3476"><properties><property name="art" value="bathtub"/></properties></tile>
 <tile id="3477"><properties><property name="art" value="workbench"/></properties></tile>
 <tile id="3480"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3481"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3482"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3483"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3484"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3485"><properties><property name="art" value="cot"/></properties></tile>
 <tile id="3486"><properties><property name="art" value="cables"/></properties></tile>
 <tile id="3487"><properties><property name="art" value="cables"/></properties></tile>
 <tile id="3488"><properties><property name="art" value="tank"/></properties></tile>
 <tile id="3489"><properties><property name="art" value="pump"/></properties></tile>
 <tile id="3490"><properties><property name="art" value="pump"/></properties></tile>
 <tile id="3491"><properties><property name="art" value="pump"/></properties></tile>
 <tile id="3492"><properties><property name="art" value="reception_desk"/></properties></tile>
 <tile id="3493"><properties><property name="art" value="reception_desk"/></properties></tile>
 <tile id="3494"><properties><property name="art" value="pump"/></properties></tile>
 <tile id="3495"><properties><property name="art" value="basin"/></properties></tile>
 <tile id="3496"><properties><property name="art" value="basin"/></properties></tile>
 <tile id="3497"><properties><property name="art" value="grate"/></properties></tile>
 <tile id="3498"><properties><property name="art" value="cage"/></properties></tile>
 <tile id="3499"><properties><property name="art" value="outfall"/></properties></tile>
 <tile id="3500"><properties><property name="art" value="outfall"/></properties></tile>
 <tile id="3501"><properties><property name="art" value="shackles"/></properties></tile>
 <tile id="3502"><properties><property name="art" value="outfall"/></properties></tile>
 <tile id="3503"><properties><property name="art" value="outfall"/></properties></tile>
 <tile id="3504"><properties><property name="art" value="altar"/></properties></tile>
 <tile id="3505"><properties><property name="art" value="altar"/></properties></tile>
 <tile id="3506"><properties><property name="art" value="pew"/></properties></tile>
 <tile id="3507"><properties><property name="art" value="pew"/></properties></tile>
 <tile id="3508"><properties><property name="art" value="pew"/></properties></tile>
 <tile id="3509"><properties><property name="art" value="pew"/></properties></tile>
 <tile id="3510"><properties><property name="art" value="pew"/></properties></tile>
 <tile id="3511"><properties><property name="art" value="pew"/></properties></tile>
 <tile id="3512"><properties><property name="art" value="candelabra"/></properties></tile>
 <tile id="3513"><properties><property name="art" value="generator"/></properties></tile>
 <tile id="3514"><properties><property name="art" value="generator"/></properties></tile>
 <tile id="3515"><properties><property name="art" value="machine"/></properties></tile>
 <tile id="3516"><properties><property name="art" value="machine"/></properties></tile>
 <tile id="3517"><properties><property name="art" value="control_panel"/></properties></tile>
 <tile id="3518"><properties><property name="art" value="control_panel"/></properties></tile>
 <tile id="3519"><properties><property name="art" value="control_panel"/></properties></tile>
 <tile id="3520"><properties><property name="art" value="banner"/></properties></tile>
 <tile id="3521"><properties><property name="art" value="banner"/></properties></tile>
 <tile id="3522"><properties><property name="art" value="control_panel"/></properties></tile>
 <tile id="3523"><properties><property name="art" value="workbench"/></properties></tile>
 <tile id="3524"><properties><property name="art" value="banner"/></properties></tile>
 <tile id="3525"><properties><property name="art" value="workbench"/></properties></tile>
 <tile id="3526"><properties><property name="art" value="workbench"/></properties></tile>
 <tile id="3527"><properties><property name="art" value="workbench"/></properties></tile>
 <tile id="3528"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3529"><properties><property name="art" value="long_pew"/></properties></tile>
 <tile id="3530"><properties><property name="art" value="long_pew"/></properties></tile>
 <tile id="3531"><properties><property name="art" value="long_pew"/></properties></tile>
 <tile id="3532"><properties><property name="art" value="long_pew"/></properties></tile>
 <tile id="3533"><properties><property name="art" value="long_pew"/></properties></tile>
 <tile id="3534"><properties><property name="art" value="long_pew"/></properties></tile>
 <tile id="3535"><properties><property name="art" value="banner"/></properties></tile>
 <tile id="3536"><properties><property name="art" value="tank"/></properties></tile>
 <tile id="3537"><properties><property name="art" value="pump"/></properties></tile>
 <tile id="3538"><properties><property name="art" value="pump"/></properties></tile>
 <tile id="3539"><properties><property name="art" value="pump"/></properties></tile>
 <tile id="3540"><properties><property name="art" value="statue"/></properties></tile>
 <tile id="3541"><properties><property name="art" value="sarcophagus"/></properties></tile>
 <tile id="3542"><properties><property name="art" value="pump"/></properties></tile>
 <tile id="3543"><properties><property name="art" value="basin"/></properties></tile>
 <tile id="3544"><properties><property name="art" value="basin"/></properties></tile>
 <tile id="3545"><properties><property name="art" value="sarcophagus"/></properties></tile>
 <tile id="3546"><properties><property name="art" value="sarcophagus"/></properties></tile>
 <tile id="3547"><properties><property name="art" value="outfall"/></properties></tile>
 <tile id="3548"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="3549"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="3550"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="3551"><properties><property name="art" value="headstone"/></properties></tile>
 <tile id="3552"><properties><property name="art" value="altar"/></properties></tile>
 <tile id="3553"><properties><property name="art" value="altar"/></properties></tile>
 <tile id="3554"><properties><property name="art" value="headstone"/></properties></tile>
 <tile id="3555"><properties><property name="art" value="urn"/></properties></tile>
 <tile id="3556"><properties><property name="art" value="brazier"/></properties></tile>
 <tile id="3557"><properties><property name="art" value="noticeboard"/></properties></tile>
 <tile id="3558"><properties><property name="art" value="pew"/></properties></tile>
 <tile id="3559"><properties><property name="art" value="pew"/></properties></tile>
 <tile id="3560"><properties><property name="art" value="candelabra"/></properties></tile>
 <tile id="3561"><properties><property name="art" value="generator"/></properties></tile>
 <tile id="3562"><properties><property name="art" value="generator"/></properties></tile>
 <tile id="3563"><properties><property name="art" value="noticeboard"/></properties></tile>
 <tile id="3564"><properties><property name="art" value="noticeboard"/></properties></tile>
 <tile id="3565"><properties><property name="art" value="books"/></properties></tile>
 <tile id="3566"><properties><property name="art" value="books"/></properties></tile>
 <tile id="3567"><properties><property name="art" value="control_panel"/></properties></tile>
 <tile id="3568"><properties><property name="art" value="banner"/></properties></tile>
 <tile id="3569"><properties><property name="art" value="boulder"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3570"><properties><property name="art" value="control_panel"/></properties></tile>
 <tile id="3571"><properties><property name="art" value="workbench"/></properties></tile>
 <tile id="3572"><properties><property name="art" value="mushrooms"/></properties></tile>
 <tile id="3573"><properties><property name="art" value="mushrooms"/></properties></tile>
 <tile id="3574"><properties><property name="art" value="small_nest"/></properties></tile>
 <tile id="3575"><properties><property name="art" value="workbench"/></properties></tile>
 <tile id="3576"><properties><property name="art" value="bones"/></properties></tile>
 <tile id="3577"><properties><property name="art" value="bones"/></properties></tile>
 <tile id="3578"><properties><property name="art" value="bones"/></properties></tile>
 <tile id="3579"><properties><property name="art" value="skulls"/></properties></tile>
 <tile id="3580"><properties><property name="art" value="straw"/></properties></tile>
 <tile id="3581"><properties><property name="art" value="straw"/></properties></tile>
 <tile id="3582"><properties><property name="art" value="rubble"/></properties></tile>
 <tile id="3583"><properties><property name="art" value="rubble"/></properties></tile>
 <tile id="3584"><properties><property name="art" value="fallen_beam"/></properties></tile>
 <tile id="3585"><properties><property name="art" value="fallen_beam"/></properties></tile>
 <tile id="3586"><properties><property name="art" value="fallen_beam"/></properties></tile>
 <tile id="3587"><properties><property name="art" value="pump"/></properties></tile>
 <tile id="3588"><properties><property name="art" value="statue"/></properties></tile>
 <tile id="3589"><properties><property name="art" value="sarcophagus"/></properties></tile>
 <tile id="3590"><properties><property name="art" value="pump"/></properties></tile>
 <tile id="3591"><properties><property name="art" value="prop"/></properties></tile>
 <tile id="3592"><properties><property name="art" value="crate"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3593"><properties><property name="art" value="sarcophagus"/></properties></tile>
 <tile id="3594"><properties><property name="art" value="sarcophagus"/></properties></tile>
 <tile id="3595"><properties><property name="art" value="barrel"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3596"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="3597"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="3598"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="3599"><properties><property name="art" value="unknown"/></properties></tile>
 <tile id="3600"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3601"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3602"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3603"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3604"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3605"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3606"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3607"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3608"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3609"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3610"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3611"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3612"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3613"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3614"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3615"><properties><property name="art" value="valve"/></properties></tile>
 <tile id="3616"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3617"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3618"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3619"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3620"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3621"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3622"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3623"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3624"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3625"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3626"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3627"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3628"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3629"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3630"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3631"><properties><property name="art" value="steam_pipe"/></properties></tile>
 <tile id="3632"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3633"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3634"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3635"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3636"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3637"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3638"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3639"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3640"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3641"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3642"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3643"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3644"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3645"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3646"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3647"><properties><property name="art" value="steam_valve"/></properties></tile>
 <tile id="3648"><properties><property name="art" value="altar"/></properties></tile>
 <tile id="3649"><properties><property name="art" value="altar"/></properties></tile>
 <tile id="3650"><properties><property name="art" value="long_pew"/></properties></tile>
 <tile id="3651"><properties><property name="art" value="long_pew"/></properties></tile>
 <tile id="3652"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="3653"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="3654"><properties><property name="art" value="sarcophagus"/></properties></tile>
 <tile id="3655"><properties><property name="art" value="sarcophagus"/></properties></tile>
 <tile id="3656"><properties><property name="art" value="pillar"/></properties></tile>
 <tile id="3657"><properties><property name="art" value="desk"/></properties></tile>
 <tile id="3659"><properties><property name="art" value="desk"/></properties></tile>
 <tile id="3660"><properties><property name="art" value="desk"/></properties></tile>
 <tile id="3661"><properties><property name="art" value="filing_cabinet"/></properties></tile>
 <tile id="3662"><properties><property name="art" value="water_cooler"/></properties></tile>
 <tile id="3663"><properties><property name="art" value="noticeboard"/></properties></tile>
 <tile id="3664"><properties><property name="art" value="bookcase"/></properties></tile>
 <tile id="3665"><properties><property name="art" value="bookcase"/></properties></tile>
 <tile id="3666"><properties><property name="art" value="bookcase"/></properties></tile>
 <tile id="3667"><properties><property name="art" value="reading_table"/></properties></tile>
 <tile id="3669"><properties><property name="art" value="reading_table"/></properties></tile>
 <tile id="3670"><properties><property name="art" value="reading_table"/></properties></tile>
 <tile id="3672"><properties><property name="art" value="lab_bench"/></properties></tile>
 <tile id="3673"><properties><property name="art" value="lab_bench"/></properties></tile>
 <tile id="3674"><properties><property name="art" value="lab_bench"/></properties></tile>
 <tile id="3675"><properties><property name="art" value="specimen_tank"/></properties></tile>
 <tile id="3676"><properties><property name="art" value="stalagmite"/></properties></tile>
 <tile id="3677"><properties><property name="art" value="stalagmite"/></properties></tile>
 <tile id="3678"><properties><property name="art" value="stalagmite"/></properties></tile>
 <tile id="3679"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="3680"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="3681"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="3682"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="3683"><properties><property name="art" value="nest"/></properties></tile>
 <tile id="3684"><properties><property name="art" value="nest"/></properties></tile>
 <tile id="3686"><properties><property name="art" value="rubble_heap"/></properties></tile>
 <tile id="3687"><properties><property name="art" value="fallen_beam"/></properties></tile>
 <tile id="3688"><properties><property name="art" value="fallen_beam"/></properties></tile>
 <tile id="3689"><properties><property name="art" value="start"/></properties></tile>
 <tile id="3690"><properties><property name="art" value="start"/></properties></tile>
 <tile id="3691"><properties><property name="art" value="start"/></properties></tile>
 <tile id="3692"><properties><property name="art" value="start"/></properties></tile>
 <tile id="3693"><properties><property name="art" value="goal"/></properties></tile>
 <tile id="3696"><properties><property name="art" value="altar"/></properties></tile>
 <tile id="3697"><properties><property name="art" value="altar"/></properties></tile>
 <tile id="3698"><properties><property name="art" value="long_pew"/></properties></tile>
 <tile id="3699"><properties><property name="art" value="long_pew"/></properties></tile>
 <tile id="3700"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="3701"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="3702"><properties><property name="art" value="sarcophagus"/></properties></tile>
 <tile id="3703"><properties><property name="art" value="sarcophagus"/></properties></tile>
 <tile id="3704"><properties><property name="art" value="pillar"/></properties></tile>
 <tile id="3705"><properties><property name="art" value="desk"/></properties></tile>
 <tile id="3706"><properties><property name="art" value="desk"/></properties></tile>
 <tile id="3707"><properties><property name="art" value="desk"/></properties></tile>
 <tile id="3708"><properties><property name="art" value="desk"/></properties></tile>
 <tile id="3709"><properties><property name="art" value="filing_cabinet"/></properties></tile>
 <tile id="3710"><properties><property name="art" value="water_cooler"/></properties></tile>
 <tile id="3711"><properties><property name="art" value="noticeboard"/></properties></tile>
 <tile id="3712"><properties><property name="art" value="bookcase"/></properties></tile>
 <tile id="3713"><properties><property name="art" value="bookcase"/></properties></tile>
 <tile id="3714"><properties><property name="art" value="bookcase"/></properties></tile>
 <tile id="3715"><properties><property name="art" value="reading_table"/></properties></tile>
 <tile id="3716"><properties><property name="art" value="reading_table"/></properties></tile>
 <tile id="3717"><properties><property name="art" value="reading_table"/></properties></tile>
 <tile id="3718"><properties><property name="art" value="reading_table"/></properties></tile>
 <tile id="3719"><properties><property name="art" value="lab_bench"/></properties></tile>
 <tile id="3720"><properties><property name="art" value="lab_bench"/></properties></tile>
 <tile id="3721"><properties><property name="art" value="lab_bench"/></properties></tile>
 <tile id="3722"><properties><property name="art" value="lab_bench"/></properties></tile>
 <tile id="3723"><properties><property name="art" value="specimen_tank"/></properties></tile>
 <tile id="3724"><properties><property name="art" value="stalagmite"/></properties></tile>
 <tile id="3725"><properties><property name="art" value="stalagmite"/></properties></tile>
 <tile id="3726"><properties><property name="art" value="stalagmite"/></properties></tile>
 <tile id="3727"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="3728"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="3729"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="3730"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="3731"><properties><property name="art" value="nest"/></properties></tile>
 <tile id="3732"><properties><property name="art" value="nest"/></properties></tile>
 <tile id="3733"><properties><property name="art" value="rubble_heap"/></properties></tile>
 <tile id="3734"><properties><property name="art" value="rubble_heap"/></properties></tile>
 <tile id="3735"><properties><property name="art" value="fallen_beam"/></properties></tile>
 <tile id="3736"><properties><property name="art" value="fallen_beam"/></properties></tile>
 <tile id="3744"><properties><property name="art" value="altar"/></properties></tile>
 <tile id="3745"><properties><property name="art" value="altar"/></properties></tile>
 <tile id="3746"><properties><property name="art" value="long_pew"/></properties></tile>
 <tile id="3747"><properties><property name="art" value="long_pew"/></properties></tile>
 <tile id="3748"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="3749"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="3755"><properties><property name="art" value="desk"/></properties></tile>
 <tile id="3756"><properties><property name="art" value="desk"/></properties></tile>
 <tile id="3765"><properties><property name="art" value="reading_table"/></properties></tile>
 <tile id="3766"><properties><property name="art" value="reading_table"/></properties></tile>
 <tile id="3769"><properties><property name="art" value="lab_bench"/></properties></tile>
 <tile id="3770"><properties><property name="art" value="lab_bench"/></properties></tile>
 <tile id="3781"><properties><property name="art" value="rubble_heap"/></properties></tile>
 <tile id="3782"><properties><property name="art" value="rubble_heap"/></properties></tile>
 <tile id="3783"><properties><property name="art" value="fallen_beam"/></properties></tile>
 <tile id="3784"><properties><property name="art" value="fallen_beam"/></properties></tile>
 <tile id="3796"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="3797"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="3798"><properties><property name="art" value="pipe"/></properties></tile>
 <tile id="3799"><properties><property name="art" value="pipe"/></properties></tile>
 <tile id="3800"><properties><property name="art" value="pipe"/></properties></tile>
 <tile id="3801"><properties><property name="art" value="pipe"/></properties></tile>
 <tile id="3802"><properties><property name="art" value="pipe"/></properties></tile>
 <tile id="3803"><properties><property name="art" value="pipe"/></properties></tile>
 <tile id="3804"><properties><property name="art" value="pipe"/></properties></tile>
 <tile id="3805"><properties><property name="art" value="pipe"/></properties></tile>
 <tile id="3806"><properties><property name="art" value="pipe"/></properties></tile>
 <tile id="3807"><properties><property name="art" value="pipe"/></properties></tile>
 <tile id="3808"><properties><property name="art" value="pipe"/></properties></tile>
 <tile id="3809"><properties><property name="art" value="pipe"/></properties></tile>
 <tile id="3810"><properties><property name="art" value="pipe"/></properties></tile>
 <tile id="3811"><properties><property name="art" value="pipe"/></properties></tile>
 <tile id="3812"><properties><property name="art" value="pipe"/></properties></tile>
 <tile id="3813"><properties><property name="art" value="pipe"/></properties></tile>
 <wangsets>
  <wangset name="wall" type="mixed" tile="237">
   <wangcolor name="wall" color="#f7c947" tile="237" probability="1"/>
   <wangtile tileid="80" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="81" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="82" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="83" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="84" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="85" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="86" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="87" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="88" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="89" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="90" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="91" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="92" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="93" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="94" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="95" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="191" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="224" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="225" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="226" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="227" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="128" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="129" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="130" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="131" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="132" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="133" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="134" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="135" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="136" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="138" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="139" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="140" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="141" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="142" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="143" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="176" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="177" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="178" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="179" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="180" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="228" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="229" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="230" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="231" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="232" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="181" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="182" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="183" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="184" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="185" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="186" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="187" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="188" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="189" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="190" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="233" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="234" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="235" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="236" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="237" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="rock" type="mixed" tile="253">
   <wangcolor name="rock" color="#f7c947" tile="253" probability="1"/>
   <wangtile tileid="96" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="97" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="98" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="100" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="102" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="103" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="104" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="105" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="106" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="107" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="108" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="109" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="110" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="111" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="207" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="240" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="241" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="242" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="243" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="144" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="145" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="146" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="147" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="148" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="149" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="150" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="151" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="152" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="153" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="154" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="155" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="156" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="157" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="158" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="159" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="192" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="193" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="194" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="196" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="244" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="245" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="246" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="247" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="248" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="197" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="198" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="199" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="200" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="201" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="202" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="203" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="204" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="205" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="206" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="249" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="250" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="251" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="252" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="253" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="tiled_wall" type="mixed" tile="269">
   <wangcolor name="tiled_wall" color="#f7c947" tile="269" probability="1"/>
   <wangtile tileid="112" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="113" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="114" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="115" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="116" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="117" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="118" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="119" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="120" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="121" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="122" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="123" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="124" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="125" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="126" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="127" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="223" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="256" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="257" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="258" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="259" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="160" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="161" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="162" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="163" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="164" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="165" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="166" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="167" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="168" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="169" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="170" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="171" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="172" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="173" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="174" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="175" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="208" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="209" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="210" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="211" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="212" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="260" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="261" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="262" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="263" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="264" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="213" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="214" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="215" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="216" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="217" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="218" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="219" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="220" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="221" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="222" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="265" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="266" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="267" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="268" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="269" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="iron_wall" type="mixed" tile="429">
   <wangcolor name="iron_wall" color="#f7c947" tile="429" probability="1"/>
   <wangtile tileid="272" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="273" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="274" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="275" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="276" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="277" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="278" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="279" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="280" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="281" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="282" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="283" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="284" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="285" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="286" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="287" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="383" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="416" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="417" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="418" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="419" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="320" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="321" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="322" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="323" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="324" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="325" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="326" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="327" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="328" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="329" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="330" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="331" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="332" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="333" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="334" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="335" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="368" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="369" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="370" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="371" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="372" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="420" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="421" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="422" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="423" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="424" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="373" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="374" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="375" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="376" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="377" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="378" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="379" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="380" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="381" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="382" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="425" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="426" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="427" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="428" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="429" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="ice_wall" type="mixed" tile="445">
   <wangcolor name="ice_wall" color="#f7c947" tile="445" probability="1"/>
   <wangtile tileid="288" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="289" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="290" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="291" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="292" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="293" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="294" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="295" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="296" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="297" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="298" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="299" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="300" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="301" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="302" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="303" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="399" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="432" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="433" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="434" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="435" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="336" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="337" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="338" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="339" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="340" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="341" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="342" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="343" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="344" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="345" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="346" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="347" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="348" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="349" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="350" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="351" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="384" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="385" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="386" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="387" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="388" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="436" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="437" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="438" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="439" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="440" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="389" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="390" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="391" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="392" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="393" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="394" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="395" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="396" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="397" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="398" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="441" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="442" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="443" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="444" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="445" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="panelled_wall" type="mixed" tile="461">
   <wangcolor name="panelled_wall" color="#f7c947" tile="461" probability="1"/>
   <wangtile tileid="304" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="305" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="306" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="307" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="308" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="309" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="310" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="311" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="312" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="313" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="314" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="315" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="316" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="317" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="318" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="319" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="415" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="448" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="449" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="450" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="451" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="352" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="353" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="354" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="355" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="356" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="357" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="358" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="359" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="360" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="361" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="362" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="363" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="364" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="365" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="366" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="367" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="400" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="401" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="402" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="403" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="404" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="452" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="453" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="454" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="455" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="456" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="405" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="406" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="407" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="408" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="409" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="410" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="411" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="412" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="413" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="414" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="457" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="458" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="459" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="460" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="461" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="deck" type="mixed" tile="637">
   <wangcolor name="deck" color="#f7c947" tile="637" probability="1"/>
   <wangtile tileid="480" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="481" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="482" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="483" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="484" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="485" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="486" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="487" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="488" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="489" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="490" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="491" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="492" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="493" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="494" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="495" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="591" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="624" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="625" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="626" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="627" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="528" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="529" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="530" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="531" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="532" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="533" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="534" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="535" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="536" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="537" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="538" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="539" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="540" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="541" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="542" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="543" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="576" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="577" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="578" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="579" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="580" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="628" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="629" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="630" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="631" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="632" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="581" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="582" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="583" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="584" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="585" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="586" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="587" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="588" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="589" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="590" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="633" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="634" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="635" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="636" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="637" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="shade" type="mixed" tile="653">
   <wangcolor name="shade" color="#f7c947" tile="653" probability="1"/>
   <wangtile tileid="496" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="497" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="498" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="499" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="500" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="501" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="502" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="503" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="504" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="505" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="506" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="507" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="508" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="509" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="510" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="511" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="607" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="640" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="641" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="642" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="643" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="544" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="545" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="546" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="547" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="548" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="549" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="550" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="551" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="552" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="553" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="554" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="555" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="556" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="557" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="558" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="559" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="592" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="593" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="594" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="595" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="596" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="644" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="645" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="646" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="647" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="648" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="597" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="598" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="599" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="600" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="601" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="602" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="603" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="604" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="605" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="606" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="649" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="650" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="651" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="652" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="653" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="sunk" type="mixed" tile="669">
   <wangcolor name="sunk" color="#f7c947" tile="669" probability="1"/>
   <wangtile tileid="512" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="513" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="514" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="515" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="516" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="517" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="518" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="519" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="520" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="521" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="522" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="523" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="524" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="525" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="526" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="527" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="623" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="656" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="657" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="658" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="659" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="560" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="561" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="562" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="563" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="564" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="565" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="566" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="567" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="568" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="569" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="570" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="571" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="572" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="573" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="574" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="575" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="608" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="609" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="610" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="611" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="612" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="660" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="661" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="662" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="663" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="664" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="613" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="614" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="615" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="616" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="617" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="618" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="619" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="620" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="621" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="622" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="665" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="666" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="667" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="668" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="669" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="raised" type="mixed" tile="829">
   <wangcolor name="raised" color="#f7c947" tile="829" probability="1"/>
   <wangtile tileid="672" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="673" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="674" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="675" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="676" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="677" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="678" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="679" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="680" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="681" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="682" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="683" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="684" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="685" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="686" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="687" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="783" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="816" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="817" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="818" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="819" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="720" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="721" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="722" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="723" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="724" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="725" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="726" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="727" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="728" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="729" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="730" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="731" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="732" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="733" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="734" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="735" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="768" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="769" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="770" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="771" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="772" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="820" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="821" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="822" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="823" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="824" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="773" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="774" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="775" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="776" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="777" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="778" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="779" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="780" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="781" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="782" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="825" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="826" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="827" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="828" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="829" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="water" type="corner" tile="703">
   <wangcolor name="water" color="#f7c947" tile="703" probability="1"/>
   <wangtile tileid="3814" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3815" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="3816" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="3817" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="3818" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="3819" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="3820" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="3821" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="3822" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="3823" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="3824" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="3825" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="3826" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="3827" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="688" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="689" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="690" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="691" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="692" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="693" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="694" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="695" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="696" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="697" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="698" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="699" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="700" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="701" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="702" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="703" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="deep_water" type="corner" tile="719">
   <wangcolor name="deep_water" color="#f7c947" tile="719" probability="1"/>
   <wangtile tileid="3840" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3841" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="3842" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="3843" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="3844" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="3845" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="3846" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="3847" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="3848" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="3849" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="3850" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="3851" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="3852" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="3853" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="704" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="705" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="706" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="707" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="708" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="709" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="710" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="711" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="712" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="713" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="714" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="715" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="716" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="717" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="718" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="719" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="river" type="corner" tile="767">
   <wangcolor name="river" color="#f7c947" tile="767" probability="1"/>
   <wangtile tileid="3854" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3855" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="3856" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="3857" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="3858" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="3859" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="3860" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="3861" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="3862" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="3863" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="3864" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="3865" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="3866" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="3867" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="752" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="753" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="754" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="755" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="756" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="757" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="758" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="759" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="760" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="761" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="762" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="763" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="764" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="765" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="766" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="767" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="beach" type="corner" tile="1039">
   <wangcolor name="beach" color="#f7c947" tile="1039" probability="1"/>
   <wangtile tileid="3868" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3869" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="3870" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="3871" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="3872" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="3873" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="3874" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="3875" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="3876" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="3877" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="3878" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="3879" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="3880" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="3881" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1024" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1025" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1026" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1027" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1028" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1029" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1030" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1031" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1032" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1033" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1034" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1035" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1036" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1037" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1038" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1039" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="desert" type="corner" tile="1103">
   <wangcolor name="desert" color="#f7c947" tile="1103" probability="1"/>
   <wangtile tileid="3888" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3889" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="3890" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="3891" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="3892" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="3893" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="3894" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="3895" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="3896" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="3897" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="3898" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="3899" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="3900" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="3901" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1088" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1089" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1090" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1091" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1092" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1093" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1094" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1095" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1096" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1097" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1098" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1099" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1100" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1101" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1102" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1103" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="marsh" type="corner" tile="1375">
   <wangcolor name="marsh" color="#f7c947" tile="1375" probability="1"/>
   <wangtile tileid="3902" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3903" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="3904" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="3905" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="3906" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="3907" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="3908" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="3909" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="3910" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="3911" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="3912" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="3913" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="3914" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="3915" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1360" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1361" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1362" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1363" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1364" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1365" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1366" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1367" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1368" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1369" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1370" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1371" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1372" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1373" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1374" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1375" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="savanna" type="corner" tile="1423">
   <wangcolor name="savanna" color="#f7c947" tile="1423" probability="1"/>
   <wangtile tileid="3916" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3917" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="3918" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="3919" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="3920" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="3921" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="3922" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="3923" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="3924" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="3925" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="3926" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="3927" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="3928" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="3929" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1408" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1409" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1410" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1411" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1412" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1413" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1414" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1415" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1416" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1417" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1418" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1419" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1420" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1421" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1422" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1423" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="grassland" type="corner" tile="1471">
   <wangcolor name="grassland" color="#f7c947" tile="1471" probability="1"/>
   <wangtile tileid="3936" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3937" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="3938" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="3939" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="3940" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="3941" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="3942" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="3943" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="3944" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="3945" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="3946" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="3947" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="3948" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="3949" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1456" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1457" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1458" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1459" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1460" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1461" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1462" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1463" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1464" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1465" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1466" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1467" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1468" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1469" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1470" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1471" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="tundra" type="corner" tile="1695">
   <wangcolor name="tundra" color="#f7c947" tile="1695" probability="1"/>
   <wangtile tileid="3950" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3951" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="3952" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="3953" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="3954" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="3955" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="3956" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="3957" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="3958" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="3959" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="3960" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="3961" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="3962" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="3963" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1680" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1681" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1682" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1683" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1684" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1685" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1686" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1687" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1688" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1689" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1690" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1691" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1692" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1693" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1694" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1695" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="highland" type="corner" tile="1743">
   <wangcolor name="highland" color="#f7c947" tile="1743" probability="1"/>
   <wangtile tileid="3964" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3965" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="3966" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="3967" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="3968" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="3969" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="3970" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="3971" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="3972" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="3973" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="3974" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="3975" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="3976" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="3977" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1728" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1729" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1730" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1731" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1732" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1733" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1734" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1735" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1736" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1737" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1738" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1739" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1740" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1741" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1742" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1743" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="forest" type="corner" tile="1807">
   <wangcolor name="forest" color="#f7c947" tile="1807" probability="1"/>
   <wangtile tileid="3984" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3985" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="3986" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="3987" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="3988" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="3989" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="3990" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="3991" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="3992" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="3993" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="3994" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="3995" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="3996" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="3997" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1792" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1793" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1794" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1795" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1796" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1797" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1798" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1799" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1800" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1801" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1802" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1803" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1804" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1805" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1806" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1807" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="taiga" type="corner" tile="2015">
   <wangcolor name="taiga" color="#f7c947" tile="2015" probability="1"/>
   <wangtile tileid="3998" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3999" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4000" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4001" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4002" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4003" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4004" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4005" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4006" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4007" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4008" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4009" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4010" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4011" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="2000" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2001" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2002" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2003" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2004" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2005" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2006" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2007" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2008" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2009" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2010" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2011" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2012" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2013" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2014" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2015" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="snow" type="corner" tile="2079">
   <wangcolor name="snow" color="#f7c947" tile="2079" probability="1"/>
   <wangtile tileid="4012" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4013" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4014" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4015" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4016" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4017" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4018" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4019" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4020" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4021" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4022" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4023" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4024" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4025" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="2064" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2065" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2066" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2067" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2068" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2069" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2070" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2071" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2072" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2073" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2074" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2075" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2076" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2077" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2078" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2079" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="road" type="corner" tile="2143">
   <wangcolor name="road" color="#f7c947" tile="2143" probability="1"/>
   <wangtile tileid="4032" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4033" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4034" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4035" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4036" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4037" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4038" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4039" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4040" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4041" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4042" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4043" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4044" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4045" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="2128" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2129" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2130" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2131" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2132" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2133" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2134" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2135" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2136" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2137" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2138" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2139" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2140" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2141" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2142" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2143" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="ramp" type="corner" tile="2351">
   <wangcolor name="ramp" color="#f7c947" tile="2351" probability="1"/>
   <wangtile tileid="4046" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4047" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4048" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4049" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4050" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4051" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4052" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4053" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4054" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4055" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4056" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4057" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4058" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4059" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="2336" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2337" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2338" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2339" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2340" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2341" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2342" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2343" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2344" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2345" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2346" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2347" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2348" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2349" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2350" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2351" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="cliff" type="mixed" tile="2621">
   <wangcolor name="cliff" color="#f7c947" tile="2621" probability="1"/>
   <wangtile tileid="2464" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="2465" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2466" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="2467" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="2468" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="2469" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="2470" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="2471" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="2472" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="2473" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="2474" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="2475" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="2476" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="2477" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="2478" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="2479" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2575" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2608" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2609" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2610" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2611" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2512" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="2513" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="2514" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="2515" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="2516" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="2517" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="2518" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="2519" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="2520" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="2521" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="2522" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="2523" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="2524" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="2525" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="2526" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="2527" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="2560" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="2561" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="2562" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="2563" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="2564" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2612" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2613" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2614" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2615" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2616" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2565" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="2566" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="2567" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="2568" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="2569" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="2570" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="2571" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="2572" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="2573" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="2574" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2617" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2618" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2619" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2620" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2621" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="bridge" type="mixed" tile="2813">
   <wangcolor name="bridge" color="#f7c947" tile="2813" probability="1"/>
   <wangtile tileid="2656" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="2657" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2658" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="2659" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="2660" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="2661" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="2662" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="2663" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="2664" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="2665" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="2666" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="2667" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="2668" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="2669" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="2670" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="2671" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2767" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2800" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2801" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2802" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2803" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2704" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="2705" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="2706" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="2707" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="2708" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="2709" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="2710" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="2711" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="2712" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="2713" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="2714" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="2715" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="2716" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="2717" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="2718" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="2719" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="2752" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="2753" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="2754" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="2755" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="2756" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2804" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2805" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2806" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2807" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2808" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2757" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="2758" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="2759" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="2760" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="2761" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="2762" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="2763" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="2764" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="2765" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="2766" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2809" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2810" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2811" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2812" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2813" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="wall_outdoors" type="mixed" tile="2877">
   <wangcolor name="wall_outdoors" color="#f7c947" tile="2877" probability="1"/>
   <wangtile tileid="2720" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="2721" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2722" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="2723" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="2724" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="2725" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="2726" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="2727" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="2728" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="2729" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="2730" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="2731" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="2732" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="2733" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="2734" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="2735" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2831" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2864" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2865" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2866" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2867" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="2768" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="2769" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="2770" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="2771" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="2772" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="2773" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="2774" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="2775" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="2776" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="2777" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="2778" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="2779" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="2780" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="2781" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="2782" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="2783" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="2816" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="2817" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="2818" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="2819" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="2820" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2868" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2869" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2870" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2871" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2872" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="2821" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="2822" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="2823" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="2824" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="2825" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="2826" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="2827" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="2828" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="2829" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="2830" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2873" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2874" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2875" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2876" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2877" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="pipe" type="edge" tile="3813">
   <wangcolor name="pipe" color="#f7c947" tile="3813" probability="1"/>
   <wangtile tileid="3799" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="3800" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3801" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="3802" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="3803" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="3804" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="3805" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="3806" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="3807" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="3808" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="3809" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="3810" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="3811" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="3812" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="3813" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
