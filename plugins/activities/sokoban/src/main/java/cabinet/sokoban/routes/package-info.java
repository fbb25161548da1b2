/** Where the keeper can walk and where a box can go, for the mouse and the solver alike. */
package cabinet.sokoban.routes;
