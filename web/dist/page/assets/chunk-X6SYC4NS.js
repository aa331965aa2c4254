import{e as r,f as t}from"./chunk-T7UYPU7I.js";function o(){let e=t(null);return r(()=>{scrollTo(0,0),e.current?.focus({preventScroll:!0})},[]),e}export{o as a};
