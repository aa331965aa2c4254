import{H as t,s}from"./chunk-B6PF7GT2.js";function n(e){let{data:r}=s("games",{},{insist:!0});return r?.games.find(({id:i})=>i===e)?.levels}var d=e=>n(e)??[t(e).firstLevel];export{n as a,d as b};
